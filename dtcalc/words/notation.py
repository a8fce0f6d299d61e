"""How each book writes each figure. In a template, _[x] is a subscript and ^[x] a superscript.

{D} is the set of rows or a branch, and {A} the attribute or the test.
"""

from dtcalc.words.phrase import Phrase

_DEFAULT = {
    "D": "D",
    "entropy": "H({D})",
    "conditional_entropy": "H({D}|{A})",
    "gain": "Gain({D}, {A})",
    "split_info": "SplitInfo({D}, {A})",
    "gain_ratio": "GainRatio({D}, {A})",
    "net_gain": "NetGain({D}, {A})",
    "cut_penalty": "Penalty({A})",
    "gini": "Gini({D})",
    "gini_index": "Gini({D}, {A})",
    "gini_gain": "ΔGini({D}, {A})",
    "error": "Error({D})",
    "error_index": "Error({D}, {A})",
    "error_gain": "ΔError({D}, {A})",
    "mean": "mean({D})",
    "median": "median({D})",
    "sse": "SSE({D})",
    "sse_index": "SSE({D}, {A})",
    "sse_gain": "ΔSSE({D}, {A})",
    "sae": "SAE({D})",
    "sae_index": "SAE({D}, {A})",
    "sae_gain": "ΔSAE({D}, {A})",
    "sd": "SD({D})",
    "sd_index": "SD({D}, {A})",
    "sdr": "SDR({D}, {A})",
    "known_share": "ρ({A})",
    "error_bound": "U({E}, {N})",
}

_BOOKS: dict[str, dict[str, str]] = {
    "zhou": {
        "entropy": "Ent({D})",
        "conditional_entropy": "Ent({D}|{A})",
        "split_info": "IV({A})",
        "gain_ratio": "Gain_ratio({D}, {A})",
        "gini_index": "Gini_index({D}, {A})",
        "weight": "r̃",
    },
    "lihang": {
        "gain": "g({D}, {A})",
        "split_info": "H_[{A}]({D})",
        "gain_ratio": "g_[R]({D}, {A})",
        "sse_index": "m({A})",
        "sides": "(c1, c2)",
    },
    "mitchell": {
        "D": "S",
        "entropy": "Entropy({D})",
        "conditional_entropy": "Entropy({D}|{A})",
        "split_info": "SplitInformation({D}, {A})",
        "signed_counts": "[{yes}+,{no}-]",
    },
    "quinlan": {
        "D": "T",
        "entropy": "Info({D})",
        "conditional_entropy": "Info_[{A}]({D})",
        "gain": "Gain({A})",
        "split_info": "Split Info({A})",
        "gain_ratio": "Gain ratio({A})",
        "error_bound": "U_[{confidence}%]({E}, {N})",
    },
    "han": {
        "entropy": "Info({D})",
        "conditional_entropy": "Info_[{A}]({D})",
        "gain": "Gain({A})",
        "split_info": "SplitInfo_[{A}]({D})",
        "gain_ratio": "GainRatio({A})",
        "gini_index": "Gini_[{A}]({D})",
        "gini_gain": "ΔGini({A})",
    },
}


def notation(book: str) -> dict[str, str]:
    return _DEFAULT | _BOOKS.get(book, {})


LOGARITHMS = {"2": "log_[2]", "e": "ln", "10": "log_[10]"}

# The right-hand side of each general formula. Its placeholders are the symbols above, and {log}.
DEFINITIONS = {
    "entropy": "-Σ p × {log} p",
    "gini": "1 - Σ p^[2]",
    "error": "1 - max p",
    "sse": "Σ (y - mean)^[2]",
    "sae": "Σ |y - median|",
    "sd": "√(Σ (y - mean)^[2] / n)",
    "after": "Σ |{D}_[v]| / |{D}| × {branch}",
    "after_sum": "Σ {branch}",
    "gain": "{before} - {after}",
    "gain_with_gaps": "ρ × ({before} - {after})",
    "split_info": "-Σ |{D}_[v]| / |{D}| × {log} (|{D}_[v]| / |{D}|)",
    "gain_ratio": "{gain} / {split_info}",
}
WILSON = "(e + z^[2]/2 + z × √(e × (1 - e/N) + z^[2]/4)) / (N + z^[2])"

# The textbooks' names, which head the columns.
NAMES = {
    "entropy": Phrase("Entropy", "信息熵"),
    "conditional_entropy": Phrase("Conditional entropy", "条件熵"),
    "gain": Phrase("Gain", "信息增益"),
    "split_info": Phrase("Split info", "分裂信息"),
    "gain_ratio": Phrase("Gain ratio", "信息增益率"),
    "mean_gain": Phrase("Mean gain", "平均信息增益"),
    "cut_penalty": Phrase("Penalty", "惩罚项"),
    "net_gain": Phrase("Net gain", "修正增益"),
    "weighted_gain": Phrase("Weighted decrease", "加权下降量"),
    "gini": Phrase("Gini", "基尼值"),
    "gini_index": Phrase("Gini index", "基尼指数"),
    "gini_gain": Phrase("Decrease", "下降量"),
    "error": Phrase("Error", "错误率"),
    "error_index": Phrase("Weighted error", "加权错误率"),
    "error_gain": Phrase("Decrease", "下降量"),
    "mean": Phrase("Mean", "均值"),
    "median": Phrase("Median", "中位数"),
    "sse": Phrase("Squared error", "平方误差"),
    "sse_index": Phrase("Squared error", "平方误差"),
    "sse_gain": Phrase("Decrease", "下降量"),
    "sae": Phrase("Absolute error", "绝对误差"),
    "sae_index": Phrase("Absolute error", "绝对误差"),
    "sae_gain": Phrase("Decrease", "下降量"),
    "sd": Phrase("SD", "标准差"),
    "sd_index": Phrase("Weighted SD", "加权标准差"),
    "sdr": Phrase("SD reduction", "标准差下降量"),
    "known_share": Phrase("Known share", "无缺失比例"),
    "weight": Phrase("Weight", "权重"),
    "weighted": Phrase("Weighted", "加权"),
    "self_information": Phrase("Self-information", "自信息"),
    "accuracy": Phrase("Accuracy", "准确率"),
    "error_rate": Phrase("Error rate", "错误率"),
    "precision": Phrase("Precision", "查准率"),
    "recall": Phrase("Recall", "查全率"),
    "f1": Phrase("F1", "F1"),
    "auc": Phrase("AUC", "AUC"),
    "mse": Phrase("MSE", "均方误差"),
    "mae": Phrase("MAE", "平均绝对误差"),
    "r2": Phrase("R²", "R²"),
    "error_bound": Phrase("U", "U"),
    "predicted_errors": Phrase("Predicted errors", "预测错误数"),
    "training_errors": Phrase("Training errors", "训练错误数"),
    "cost": Phrase("R", "R"),
    "alpha": Phrase("α", "α"),
    "impurity_removed": Phrase("Impurity removed", "不纯度下降量"),
    "importance": Phrase("Share", "占比"),
    "expected_value": Phrase("EV", "期望值"),
    "net_value": Phrase("Net", "净值"),
}

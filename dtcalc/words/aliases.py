"""What students call each quantity. Case, spaces and underscores do not matter."""

_ALIASES = {
    "entropy": "h ent entropy info i e 熵 信息熵 经验熵",
    "conditional_entropy": "conditionalentropy condentropy condent rem remainder 条件熵 经验条件熵",
    "gain": "gain g ig infogain informationgain 信息增益 增益",
    "net_gain": "netgain 修正增益",
    "cut_penalty": "penalty cutpenalty 惩罚项",
    "split_info": "splitinfo splitinformation si iv 分裂信息 固有值 分裂信息量",
    "gain_ratio": "gainratio gr ratio igr 信息增益率 增益率 信息增益比",
    "mean_gain": "meangain averagegain avggain 平均信息增益 平均增益",
    "gini": "gini 基尼 基尼值 基尼指数 基尼系数",
    "gini_index": "giniindex ginisplit",
    "gini_gain": "ginigain δgini deltagini ginidecrease 基尼增益",
    "error": "error err 错误率",
    "error_gain": "errorgain δerror",
    "sse": "sse m rss 平方误差",
    "sse_gain": "ssegain δsse",
    "sae": "sae 绝对误差",
    "sae_gain": "saegain δsae",
    "sd": "sd s std σ 标准差",
    "sdr": "sdr 标准差下降量",
    "centre": "mean median c 均值 平均值 中位数",
    "left_centre": "c1",
    "right_centre": "c2",
    "p": "p prob 概率",
    "weight": "weight r̃ w 权重",
    "known_share": "ρ rho knownshare 无缺失比例",
    "threshold": "threshold cut 阈值 划分点 切分点",
    "best": (
        "best bestattribute bestsplit split root rootnode 最优划分属性 最佳划分属性 "
        "choose choice attribute 最优 最佳 最优属性 最优特征 最佳属性 划分属性 选择 根结点 根节点 最优方案"
    ),
    "class": "class leaf label prediction value y 类别 叶结点 叶节点 预测 预测值",
    "prune": "prune 剪枝 是否剪枝",
    "error_bound": "u errorbound",
    "predicted_errors": "errors predictederrors 预测错误数",
    "training_errors": "trainingerrors 训练错误数",
    "cost": "r cost",
    "alpha": "α alpha",
    "accuracy": "accuracy acc 准确率 精度 验证集精度",
    "precision": "precision 查准率 精确率",
    "recall": "recall 查全率 召回率",
    "f1": "f1",
    "auc": "auc",
    "mse": "mse 均方误差",
    "mae": "mae 平均绝对误差",
    "r2": "r2",
    "importance": "importance 重要性",
    "expected_value": "ev emv expected expectedvalue 期望值 期望收益 期望损益值",
    "net_value": "net netvalue 净值 净收益 净期望值",
}

QUANTITY_OF = {alias: quantity for quantity, aliases in _ALIASES.items() for alias in aliases.split()}

# Whole left-hand sides, as the books on cost-complexity write them.
PHRASES = {"g(t)": "alpha", "r(t)": "cost(leaf)", "r(tt)": "cost(subtree)"}
PHRASES |= dict.fromkeys(("asaleaf", "作为叶结点"), "errors(leaf)") | dict.fromkeys(
    ("asasubtree", "保留子树"), "errors(subtree)"
)

# Courses differ on whether these are taken before a plan's cost or after it.
BEFORE_OR_AFTER_COST = ("e", "emv", "期望收益", "期望损益值")
HEADINGS = ("name", "student", "studentid", "date", "course", "姓名", "学号", "班级", "日期", "课程")

DETAILS = {"leaf": "leaf", "subtree": "subtree", "split": "subtree", "raised": "raised"}
DETAILS |= {
    "叶结点": "leaf",
    "剪枝后": "leaf",
    "划分前": "leaf",
    "子树": "subtree",
    "剪枝前": "subtree",
    "划分后": "subtree",
}
LEAF_WORDS = ("leaf", "none", "stop", "叶结点", "叶节点", "叶", "无", "不划分")
YES_WORDS = ("yes", "y", "true", "prune", "是", "剪", "剪枝")
NO_WORDS = ("no", "n", "false", "keep", "否", "不剪", "不剪枝", "保留")

"""Subjects for practice tables. Each attribute is its name and then its values, the least favourable first."""

from typing import NamedTuple

from dtcalc.words.phrase import Phrase


class Theme(NamedTuple):
    attributes: tuple[Phrase, ...]
    classes: Phrase  # the class column's name, then no and yes
    amount: Phrase  # the target's name for regression
    continuous: Phrase
    continuous_range: range


THEMES = (
    Theme(
        (
            Phrase("Revision,None,Some,Thorough", "复习,没有,一般,充分"),
            Phrase("Attendance,Rare,Patchy,Regular", "出勤,很少,一般,全勤"),
            Phrase("Homework,Copied,Late,On time", "作业,抄袭,迟交,按时"),
            Phrase("Sleep,Short,Enough", "睡眠,不足,充足"),
            Phrase("Study group,No,Yes", "学习小组,无,有"),
        ),
        Phrase("Passed,No,Yes", "及格,否,是"),
        Phrase("Mark", "成绩"),
        Phrase("Hours", "自习时数"),
        range(2, 50, 2),
    ),
    Theme(
        (
            Phrase("Sky,Rain,Cloud,Sun", "天气,雨,阴,晴"),
            Phrase("Road,Steep,Rolling,Flat", "路况,陡坡,起伏,平坦"),
            Phrase("Wind,Gale,Breeze,Calm", "风力,大风,微风,无风"),
            Phrase("Company,Alone,Friends", "同伴,无,有"),
            Phrase("When,Weekday,Weekend", "时间,工作日,周末"),
        ),
        Phrase("Cycles,No,Yes", "骑行,否,是"),
        Phrase("Minutes", "骑行分钟数"),
        Phrase("Degrees", "气温"),
        range(4, 29),
    ),
    Theme(
        (
            Phrase("Rent,High,Fair,Low", "租金,高,中,低"),
            Phrase("Distance,Far,Middling,Near", "距离,远,适中,近"),
            Phrase("Condition,Worn,Plain,New", "装修,陈旧,简单,全新"),
            Phrase("Street,Noisy,Quiet", "环境,嘈杂,安静"),
            Phrase("Lift,No,Yes", "电梯,无,有"),
        ),
        Phrase("Takes it,No,Yes", "租下,否,是"),
        Phrase("Rating", "评分"),
        Phrase("Area", "面积"),
        range(20, 125, 5),
    ),
)

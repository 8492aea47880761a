"""Whether a planted fault is found to rise, and nothing is when the dates are shuffled.

    python tests/benchmarks/rising.py REVIEWS.csv [--shuffles 20]

The file has `text`, `rating` and `date`. Forty model-written reviews of a new fault join its last three weeks.
The status is 1 if fewer than half of them are in one rising theme, or more than one shuffle in twenty raises an alarm.
"""

import argparse
import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

import lse_core
from lse_core.project.project import Project
from lse_core.support.han import HAN
from lse_core.workflows.themes import themes_of

ENGLISH = """
Drains my battery in an hour now|The battery dies so fast with this open|Phone gets hot and loses all its charge
Eats battery even in the background|Went from 90% to 20% over one episode|Huge battery drain lately
My phone overheats whenever it runs|Why is it using half my battery overnight?|It kills the battery
Power consumption has gone through the roof|Battery usage is insane since last week
Had to remove it, it was draining everything|The tablet is flat by lunchtime because of this
Makes my phone burning hot, battery gone|Top of my battery stats though I never open it
I need a charger on me at all times now|Sucks the battery dry|Overheating and draining like crazy
Battery life halved after installing|It keeps running in the background and drains the phone
Device heats up within minutes|Terrible power drain|Uses more battery than any game
My battery can't last a commute with it|Phone is too hot to hold and the battery drops|Battery hog
Something is draining power even when closed|Woke up to a dead phone thanks to this
The battery percentage falls as I look at it|It burns through a full charge
Android warns me that it drains the battery|So much heat, so little battery left
Was fine, now it devours my battery|Fix the battery consumption|Constant overheating on a new phone
Loses 1% of battery a minute|It ruined my battery life|Background activity empties the battery
Drained my phone twice today|Runs hot and wastes power
"""
CHINESE = """
面板发黄了|用了一周外壳就变黄|白色的壳子已经泛黄|塑料件颜色发黄很难看|才几天就黄了一大片|外壳变色，黄得像旧的
机身出现黄斑|新的怎么会发黄|面板变色严重|太阳一晒就泛黄|前盖黄黄的擦不掉|原本雪白现在成了米黄色|边角开始变黄
外壳发黄，跟墙完全不搭|颜色越来越黄|面板上有一块块黄色的印子|没想到这么快就变色|塑料老化发黄|挡板泛黄得厉害
整个壳子都黄了|半个月就发黄，材料太差|表面变黄还擦不干净|盖板颜色不对，发黄|白色变成了黄色|外观泛黄像用了十年
面板黄斑越来越多|机身变色了|侧面已经发黄|外壳褪色发黄|刚装上就有点黄|塑料壳变黄了|正面一半白一半黄
面板泛黄影响美观|客服说发黄是正常的|变黄的速度太快了|壳子有黄色斑点|出风口周围都变黄|颜色发暗发黄|看着又黄又旧
用料差，面板已经变色
"""


def trained(folder, rows):
    reviews, project = Path(folder, "planted.csv"), Path(folder, "planted.lse")
    with reviews.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow(("id", "text", "rating", "date"))
        csv.writer(file).writerows((f"r{at}", *row) for at, row in enumerate(rows))
    lse_core.import_reviews(project, [reviews])
    lse_core.set_aspects(project, "shopping")
    lse_core.train(project)
    return Project.open(project)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--shuffles", type=int, default=20)
    options, random = parser.parse_args(), np.random.default_rng(0)
    with TemporaryDirectory() as folder:
        lse_core.import_reviews(Path(folder, "source.lse"), [options.reviews])
        with Project.open(Path(folder, "source.lse")) as project:
            reviews = project.reviews.read(range(len(project.reviews)))
        rows = list(zip(reviews.texts, reviews.ratings, reviews.dates, strict=True))
        end = np.sort(reviews.dates[~np.isnat(reviews.dates)])[-20]
        fault = (CHINESE if HAN.search("".join(reviews.texts[:5])) else ENGLISH).strip().replace("\n", "|").split("|")
        planted = [(text, random.integers(1, 3), end - random.integers(21)) for text in fault]
        found = alarms = 0
        with trained(folder, planted + rows) as project:
            for each in themes_of(project, lse_core.Filter()).rising():
                own = np.count_nonzero(each.numbers < len(planted))
                found = max(found, own)
                print(f"{each.rise.since}  {each.theme.name}: {each.reviews} reviews, {own} planted")
            dates = project.reviews.dates()
            for _ in range(options.shuffles):  # no label depends on a date, so one training serves them all
                with patch.object(project.reviews, "dates", return_value=random.permutation(dates)):
                    alarms += bool(themes_of(project, lse_core.Filter()).rising())
    print(f"{found} of {len(planted)} planted reviews in one rising theme; {alarms} of {options.shuffles} false alarms")
    return 2 * found < len(planted) or 20 * alarms > options.shuffles


if __name__ == "__main__":
    sys.exit(main())

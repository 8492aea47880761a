"""Any sequence of an analyst's actions, against a plain dictionary of what she said."""

import re
import shutil
import tempfile
from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

import lse_core
from lse_core.discovery.themes import keeping
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.project.filters import Filter, View
from lse_core.project.history import History, Step
from lse_core.project.project import Project
from lse_core.project.runs import MODELS_KEPT
from tests.tables import read_csv, write_csv, write_rows

TEXTS = [
    ("The bed was lovely, but the staff were rude. We liked the soup.", 4),
    ("Awful soup, the price was far too high. The bed was dirty.", 1),
    ("房间很干净，服务也很好。早餐太难吃了。", 5),
    ("The staff were kind, and the pool was warm.", 2),
]
TERMS = {
    "room": ("bed", "房间"),
    "service": ("staff", "服务"),
    "food": ("soup", "早餐"),
    "price": ("price",),
    "spa": ("pool",),
}
KEPT = 2  # the first reviews are never removed or updated, so that there is always something to correct and learn
SIDES = {side.name.lower(): side for side in Sentiment}
picks, sides, names = st.integers(0, 99), st.sampled_from(list(Sentiment)), st.sampled_from(list(TERMS))
windows = st.sampled_from([0, 0, 1])


def pick(items, number):
    return items[number % len(items)]


def lexicon_of(names):
    return Lexicon(tuple(Aspect(0, name, "", TERMS[name]) for name in names))


class Analyst(RuleBasedStateMachine):
    """She works in two windows. `said` is her log, in which each entry is a dictionary of what it sets or withdraws.

    It is read character by character, so nothing here depends on how the product cuts sentences.
    """

    original = None

    def __init__(self):
        super().__init__()
        self.folder, self.names = Path(tempfile.mkdtemp()), count()
        self.path = shutil.copyfile(self.original, self.folder / "p.lse")
        self.windows, self.histories = [Project.open(self.path) for _ in range(2)], [History(), History()]
        self.texts, self.said, self.undone, self.notes = [text for text, _ in TEXTS], [], set(), {}
        self.ids = {aspect.name: aspect.id for aspect in self.project.curation.lexicon().aspects}
        self.aspects, self.merged, self.terms = set(self.ids), {}, set()
        self.themes, self.quotes = set(), set()
        self.stars, self.removed, self.models = [stars for _, stars in TEXTS], set(), [1]
        self.last_import = None
        self.labels_of_run, self.sheet, self.run = {1: self.predictions()}, None, 1

    def teardown(self):
        for window in self.windows:
            window.close()
        shutil.rmtree(self.folder)

    @property
    def project(self):
        return self.windows[0]

    @property
    def numbers(self):
        return [number for number in range(len(self.texts)) if number not in self.removed]

    @property
    def can_export(self):
        return self.project.runs.current().has_model or not self.project.runs.staleness().reviews

    def predictions(self):
        stored = self.project.current.stored().read_as_stored(np.arange(KEPT))
        return [getattr(stored, name).tolist() for name in ("start", "end", "sentiment", "aspects", "explanation")]

    def sentence(self, window, number):
        labels = self.windows[window].labels(self.numbers)
        row = number % len(labels.start)
        return self.numbers[labels.sentence_reviews[row]], int(labels.start[row]), int(labels.end[row])

    def say(self, window, edit, *entries):
        place, corrections = len(self.said), self.windows[window].corrections
        self.said.append(entries)
        undo = lambda: (corrections.undo(edit), self.undone.add(place))  # noqa: E731
        redo = lambda: (corrections.redo(edit), self.undone.discard(place))  # noqa: E731
        self.histories[window].record(Step("", redo, undo))

    def survivor(self, name):
        return self.survivor(self.merged[name]) if name in self.merged else name

    def heard(self):
        """By review and character, and by review alone: the entries that stand, by their rank."""
        heard = {}
        for place, entries in enumerate(self.said):
            for number, (review, start, end, fields) in enumerate(() if place in self.undone else entries):
                if review in self.removed:
                    continue
                keys = [review] if start is None else [(review, character) for character in range(start, end)]
                if fields is None and start is None:
                    keys += [(review, character) for character in range(len(self.texts[review]))]
                for key in keys:
                    rank = ("colleague" not in (fields or ()), place, number)
                    heard[key] = {} if fields is None else heard.get(key, {}) | {rank: fields}
        return heard

    def expected(self, heard, keys):
        """Of a sentence, each label from the last entry that covers more than half of it."""
        counts, labels = Counter(rank for key in keys for rank in heard.get(key, ())), {}
        for rank in sorted(rank for rank, covered in counts.items() if 2 * covered > len(keys)):
            labels |= self.today(next(heard[key][rank] for key in keys if rank in heard.get(key, ())))
        return labels

    def today(self, fields):
        plain = {name: value for name, value in fields.items() if name not in ("aspects", "offered", "colleague")}
        chosen = set(map(self.survivor, fields.get("aspects", ())))
        return plain | {
            name: name in chosen for name in self.aspects.intersection(map(self.survivor, fields.get("offered", ())))
        }

    # Corrections

    @rule(window=windows, number=picks, side=sides)
    def correct_sentiment(self, window, number, side):
        span = self.sentence(window, number)
        self.say(window, self.windows[window].corrections.add([Correction(*span, side)]), (*span, {"sentiment": side}))

    @rule(window=windows, number=picks, chosen=st.sets(names, max_size=2), mark=st.none() | st.booleans())
    def correct_aspects(self, window, number, chosen, mark):
        span, chosen = self.sentence(window, number), chosen & self.aspects
        correction = Correction(*span, aspect_ids=frozenset(map(self.ids.get, chosen)), explanation=mark)
        fields = {"aspects": chosen, "offered": set(self.aspects)} | ({} if mark is None else {"explanation": mark})
        self.say(window, self.windows[window].corrections.add([correction]), (*span, fields))

    @rule(window=windows, number=picks, side=sides)
    def label_review(self, window, number, side):
        review = pick(self.numbers, number)
        edit = self.windows[window].corrections.add(review_labels={review: side})
        self.say(window, edit, (review, None, None, {"sentiment": side}))

    @rule(window=windows, word=st.sampled_from(["soup", "bed", "服务"]), side=sides)
    def correct_all(self, window, word, side):
        labels = self.project.labels(range(len(self.texts)))
        spans = zip(labels.sentence_reviews.tolist(), labels.start.tolist(), labels.end.tolist(), strict=True)
        meant = [  # where she has split the word, both parts are meant
            (review, start, end, {"sentiment": side})
            for review, start, end in spans
            if review not in self.removed
            and any(hit.start() < end and start < hit.end() for hit in re.finditer(word, self.texts[review]))
        ]
        self.say(window, self.windows[window].correct_all(Filter(search=word), side)[0], *meant)

    @rule(window=windows, number=picks, whole=st.booleans())
    def withdraw(self, window, number, whole):
        review, *span = self.sentence(window, number)
        edit = self.windows[window].corrections.withdraw(review, None if whole else span)
        self.say(window, edit, (review, *([None, None] if whole else span), None))

    @rule(window=windows, number=picks, share=st.floats(0.1, 0.9))
    def split(self, window, number, share):
        review, start, end = self.sentence(window, number)
        place = start + round(share * (end - start))
        if start < place < end - 1 and self.texts[review][place - 1 : place + 1].isalnum():
            edit = self.windows[window].split(review, place, place)
            self.say(window, edit, (review, start, place, {}), (review, place, end, {}))

    @rule(window=windows, number=picks)
    def join(self, window, number):
        review, start, _ = self.sentence(window, number)
        labels = self.project.labels([review])
        if (row := labels.start.tolist().index(start)) + 1 < len(labels.start):
            first, second = (self.shown(self.project, labels, each) for each in (row, row + 1))
            judged = self.aspects & (first.keys() | second.keys())
            fields = {name: value for name, value in (second | first).items() if name not in judged}
            fields |= {"offered": judged, "aspects": {name for name in judged if first.get(name) or second.get(name)}}
            span = review, start, int(labels.end[row + 1])
            self.say(window, self.windows[window].join(review, row), (*span, None), (*span, fields))

    @precondition(lambda self: self.can_export)
    @rule(number=picks, side=sides, as_project=st.booleans())
    def ask_a_colleague(self, number, side, as_project):
        file = self.folder / f"{next(self.names)}.{'lse' if as_project else 'csv'}"
        lse_core.draw_sample(self.path, file, 1, Filter(numbers=tuple(range(len(TEXTS)))), seed=number)
        if as_project:
            with Project.open(file) as sample:
                ((_, start, end),), (review_id,) = sample.curation.sample()["spans"], sample.reviews.ids([0])
                sample.corrections.add([Correction(0, start, end, side)])
        else:
            (row,) = read_csv(file)
            review_id, start, end = row["review_id"], int(row["start"]), int(row["end"])
            write_rows(file, [row | {"sentiment": side.name}])
        if (edit := lse_core.import_labels(self.path, file, by="Mei").edit) is not None:
            self.say(0, edit, (int(review_id[1:]) - 1, start, end, {"sentiment": side, "colleague": True}))

    @rule(window=windows, number=picks, text=st.sampled_from(["", "call back", "回访"]))
    def write_note(self, window, number, text):
        self.windows[window].corrections.set_note(pick(self.numbers, number), text)
        self.notes[pick(self.numbers, number)] = text

    @rule(window=windows, forwards=st.booleans())
    def undo_or_redo(self, window, forwards):
        self.histories[window].redo() if forwards else self.histories[window].undo()

    # Aspects and terms

    def curate(self, edit, aspects, merged):
        """Only the first window changes which aspects there are, so its undo gives back just the earlier ones."""
        curation, before = self.project.curation, (self.aspects, self.merged)
        change, after = (
            curation.change(edit),
            (aspects, {old: new for old, new in merged.items() if old not in aspects}),
        )
        self.aspects, self.merged = after
        for aspect in curation.lexicon().aspects:
            assert self.ids.setdefault(aspect.name, aspect.id) == aspect.id

        def travel(step, state):
            step(change)
            self.aspects, self.merged = state

        if change:
            self.histories[0].record(
                Step("", partial(travel, curation.redo, after), partial(travel, curation.undo, before))
            )

    @rule(name=names)
    def add_or_remove_aspect(self, name):
        if name not in self.aspects:
            self.curate(partial(self.project.aspects.add, name, TERMS[name]), self.aspects | {name}, self.merged)
        elif name != "room":
            self.curate(partial(self.project.aspects.remove, self.ids[name]), self.aspects - {name}, self.merged)

    @rule(source=names, survivor=names)
    def merge(self, source, survivor):
        if {source, survivor} <= self.aspects and source not in (survivor, "room"):
            merge = partial(self.project.aspects.merge, self.ids[source], self.ids[survivor])
            self.curate(merge, self.aspects - {source}, self.merged | {source: survivor})

    @rule(others=st.sets(st.sampled_from(list(TERMS)[1:])))
    def take_other_aspects(self, others):
        new, room = lexicon_of(sorted(others)), self.project.curation.lexicon().aspects[0]
        self.curate(
            partial(self.project.aspects.replace_all, Lexicon((room, *new.aspects))), others | {"room"}, self.merged
        )

    @rule(window=windows)
    def add_term(self, window):
        term, project = f"term{next(self.names)}", self.windows[window]
        change = project.curation.change(partial(project.aspects.add_terms, self.ids["room"], [term]))
        self.terms.add(term)
        undo = lambda: (project.curation.undo(change), self.terms.remove(term))  # noqa: E731
        redo = lambda: (project.curation.redo(change), self.terms.add(term))  # noqa: E731
        self.histories[window].record(Step("", redo, undo))

    # Themes

    @rule(window=windows, edit=st.sampled_from(["add", "rename", "pin", "dismiss", "merge", "split"]))
    def curate_theme(self, window, edit):
        """Each edit is of a theme found just now, so that any of them can be undone apart from the others."""
        name, curation, rule = f"theme {next(self.names)}", self.windows[window].curation, Rule.parse("soup/bed")
        found, other = (Theme(each, Sentiment.NEGATIVE, rule) for each in (name, f"{name} b"))
        step, kept = {
            "add": (partial(keeping.add, theme=found), {name: "soup/bed"}),
            "rename": (partial(keeping.edit, theme=found, name=other.name), {other.name: "soup/bed"}),
            "pin": (partial(keeping.pin, theme=found), {name: "soup/bed"}),
            "dismiss": (partial(keeping.dismiss, theme=found), {name: "soup/bed"}),
            "merge": (partial(keeping.merge, source=other, target=found), {name: "soup/bed"}),
            "split": (
                partial(keeping.split, theme=found, words="bed", name=other.name),
                {name: "soup -bed", other.name: "bed"},
            ),
        }[edit]
        change = curation.change(partial(curation.edit_themes, step))
        kept = {(name, rule, edit == "pin", edit == "dismiss") for name, rule in kept.items()}
        self.themes |= kept
        undo = lambda: (curation.undo(change), self.themes.difference_update(kept))  # noqa: E731
        redo = lambda: (curation.redo(change), self.themes.update(kept))  # noqa: E731
        self.histories[window].record(Step("", redo, undo))

    @rule(window=windows)
    def pin_quote(self, window):
        curation, span = self.windows[window].curation, (0, 0, 1 + next(self.names))
        change = curation.change(partial(curation.edit_report_plan, lambda plan: plan.with_quote(span, True)))
        self.quotes.add(span)
        undo = lambda: (curation.undo(change), self.quotes.discard(span))  # noqa: E731
        redo = lambda: (curation.redo(change), self.quotes.add(span))  # noqa: E731
        self.histories[window].record(Step("", redo, undo))

    @invariant()
    def quotes_are_as_pinned(self):
        assert set(self.project.curation.report_plan().quotes) == self.quotes

    # Jobs, which a third connection runs

    def import_file(self):
        """It has all her later reviews, under the ids that the project would have made, and a new scrape date."""
        rows = [[f"r{n + 1}", self.texts[n], self.stars[n], next(self.names)] for n in self.numbers[KEPT:]]
        file = write_csv(self.folder / "more.csv", ["id", "text", "stars", "scrape"], *rows)
        return lse_core.import_reviews(self.path, file, lse_core.ImportOptions(("text",), "stars", "", "id", 5))

    @rule(number=picks)
    def import_review(self, number):
        text, stars = pick(TEXTS, number)
        self.texts.append(f"{text} Stay {next(self.names)} is over.")
        self.stars.append(stars)
        self.last_import = self.import_file(), self.stars.copy(), len(self.texts) - 1
        assert self.last_import[0][0].added == 1

    @precondition(lambda self: self.numbers[KEPT:])
    @rule(number=picks, stars=st.integers(1, 5), reworded=st.booleans())
    def import_again(self, number, stars, reworded):
        review, before = pick(self.numbers[KEPT:], number), self.stars.copy()
        self.stars[review] = stars
        self.texts[review] += " Bye!" * reworded
        reports = self.import_file()
        assert (reports[0].added, reports[0].displaced) == (0, 0)
        self.last_import, self.models = None if reworded else (reports, before, None), []

    @precondition(lambda self: self.last_import)
    @rule()
    def undo_import(self):
        (reports, self.stars, added), self.last_import = self.last_import, None
        lse_core.undo_import(self.path, reports)
        self.forget([] if added is None else [added])

    @precondition(lambda self: self.numbers[KEPT:])
    @rule(number=picks, whole_import=st.booleans())
    def remove(self, number, whole_import):
        review = pick(self.numbers[KEPT:], number)
        (source,) = (each.number for each in self.project.sources.all() if each.first <= review < each.end)
        chosen = {"imports": [source]} if whole_import and source > 1 else {"ids": [f"r{review + 1}"]}
        assert lse_core.remove_reviews(self.path, **chosen).numbers.tolist() == [review]
        self.last_import = None
        self.forget([review])

    def forget(self, reviews):
        for review in reviews:
            self.removed.add(review)
            self.notes.pop(review, None)
            self.models = [run for run in self.models if self.project.runs.get(run).end <= review]
            own_words = self.texts[review] if review >= len(TEXTS) else ""
            assert not own_words or own_words.encode() not in self.path.read_bytes()

    @rule(preset=st.sampled_from(["default", "paper"]))
    def train(self, preset):
        self.run = lse_core.train(self.path, lse_core.Settings(preset, cost=0.1)).run_id
        self.labels_of_run[self.run] = self.predictions()
        self.models, self.last_import = [*self.models, self.run][-MODELS_KEPT:], None

    @precondition(lambda self: self.models)
    @rule(number=picks)
    def go_back(self, number):
        self.run, self.last_import = pick(self.models, number), None
        lse_core.restore_run(self.path, self.run)

    @precondition(lambda self: self.can_export)
    @rule()
    def export_sheet(self):
        lse_core.export_table(self.path, "sentences", self.folder / "sheet.csv")
        self.sheet = read_csv(self.folder / "sheet.csv")

    @precondition(lambda self: self.sheet)
    @rule(number=picks, side=sides)
    def give_sheet_back(self, number, side):
        rows, self.sheet = self.sheet, None
        row = pick(rows, number)
        span = int(row["review_id"].removeprefix("r")) - 1, int(row["start"]), int(row["end"])
        edited, row["sentiment"] = SIDES[row["sentiment"]] != side and span[0] not in self.removed, side.name.lower()
        result = lse_core.import_labels(self.path, write_rows(self.folder / "edited.csv", rows))
        said_before = any(
            (*entry[:3], (entry[3] or {}).get("sentiment")) == (*span, side)
            for entries in self.said
            for entry in entries
        )
        assert result.taken == edited or (said_before and not result.taken)
        if result.taken:
            self.say(0, result.edit, (*span, {"sentiment": side}))

    # The file

    @rule(copied=st.booleans())
    def reopen(self, copied):
        if copied:
            self.path = shutil.copyfile(self.path, self.folder / f"{next(self.names)}.lse")
        for window in self.windows:
            window.close()
        self.windows, self.histories = [Project.open(self.path) for _ in range(2)], [History(), History()]

    @rule()
    def rename(self):
        self.path = self.path.rename(self.folder / f"{next(self.names)}.lse")

    @invariant()
    def both_windows_show_what_she_said(self):
        heard, numbers = self.heard(), self.numbers
        assert self.predictions() == self.labels_of_run[self.run]
        for project in self.windows:
            aspects, labels = project.curation.lexicon().aspects, project.labels(numbers)
            assert {aspect.name for aspect in aspects} == self.aspects
            assert {term for term in aspects[0].terms if term.startswith("term")} == self.terms
            assert project.select(Filter()).tolist() == numbers
            assert project.reviews.texts(numbers) == [self.texts[number] for number in numbers]
            assert project.reviews.ratings()[numbers].tolist() == [self.stars[number] for number in numbers]
            assert project.corrections.notes() == {review: text for review, text in self.notes.items() if text}
            owners = np.array(numbers)[labels.sentence_reviews]
            for at, review in enumerate(numbers):
                shown = {"sentiment": labels.review_sentiment[at]} if labels.review_corrected[at] else {}
                assert shown == self.expected(heard, [review])
            in_conflict, hers = project.select(Filter(view=View.CONFLICTS)), set()
            for row, review in enumerate(owners):
                keys = [(review, character) for character in range(labels.start[row], labels.end[row])]
                shown, expected = self.shown(project, labels, row), self.expected(heard, keys)
                if review in in_conflict and "sentiment" not in shown:  # only the colleague's label may be held back
                    assert not any(rank[0] and "sentiment" in said for rank, said in self.common(heard, keys).items())
                    expected.pop("sentiment", None)
                assert shown == expected
                hers.update(keys if labels.cut[row] else ())
            # No word that she spoke of is outside a sentence of hers, and her last span in a review is one sentence.
            words = {key for key, said in heard.items() if said and isinstance(key, tuple)}
            assert {key for key in words if self.texts[key[0]][key[1]].isalnum()} <= hers
            corrected = {key[0] for key in hers}.union(np.compress(labels.review_corrected, numbers))
            assert set(project.select(Filter(view=View.CORRECTED))) == corrected
            if self.said and len(self.said) - 1 not in self.undone:
                sentences = set(zip(owners, labels.start, labels.end, strict=True))
                last = [each for each in self.said[-1] if each[1] is not None and each[3] is not None]
                assert all(each[:3] in sentences for each in last if each[0] not in self.removed)

    def shown(self, project, labels, row):
        aspects = enumerate(project.curation.lexicon().aspects)
        fields = {aspect.name: labels.aspects[row, at] for at, aspect in aspects if labels.judged[row, at]}
        names = [name for name in ("sentiment", "explanation") if getattr(labels, f"{name}_set")[row]]
        return fields | {name: getattr(labels, name)[row] for name in names}

    def common(self, heard, keys):
        return {rank: said for rank, said in heard.get(keys[0], {}).items() if rank in heard.get(keys[-1], ())}


def test_what_she_said_survives_any_sequence(tmp_path, monkeypatch, effort):
    path = tmp_path / "original.lse"
    lse_core.import_reviews(path, write_csv(tmp_path / "first.csv", ["text", "stars"], *TEXTS))
    with Project.open(path) as project:
        project.aspects.replace_all(lexicon_of(list(TERMS)[:3]))
    lse_core.train(path)
    monkeypatch.setattr(Analyst, "original", path)
    chosen = settings(
        max_examples=effort(25, 2000),
        stateful_step_count=20,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Analyst, settings=chosen)

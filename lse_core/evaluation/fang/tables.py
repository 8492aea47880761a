"""The results of Fang et al.'s experiments, as text and as JSON."""

from dataclasses import dataclass

TABLES = ("reviews", "aspects", "examples", "size", "losses", "terms")
TITLES = {
    "review_accuracy": "Review accuracy (Table 5)",
    "solver": "Training: the chosen C, rounds of CCCP, and duality gap as a share of the objective",
    "aspect_precision": "Aspect precision on the extracted sentences (Table 9)",
    "no_aspect_losses": "Both loss weights at zero (Figures 6 and 7)",
    "extraction_size": "Extraction size, % (Figure 3, Table 8)",
    "sentence_loss_weight": "Sentence-level loss weight (Figures 4, 6 and 7)",
    "document_loss_weight": "Document-level loss weight (Figures 5, 6 and 7)",
    "term_share": "Aspect precision by share of signature terms, % (Figures 8 to 10)",
}

Figures = dict[str, float]


@dataclass(frozen=True)
class ExplanationResults:
    """Figures are means over the runs, and in percent where they are shares."""

    reviews: int
    runs: int
    figures: dict[str, Figures]  # by the keys of TITLES
    sweeps: dict[str, dict[float, Figures]]  # likewise, and then by the setting's value
    examples: dict[str, dict[str, str]]  # aspect -> side -> sentence
    notes: list[str]

    def to_json(self) -> dict[str, object]:
        return {
            "reviews": self.reviews,
            "runs": self.runs,
            **self.figures,
            **{name: {f"{value:g}": row for value, row in rows.items()} for name, rows in self.sweeps.items()},
            "representative_sentences": self.examples,
            "notes": self.notes,
        }

    def table(self) -> str:
        blocks = [f"{self.reviews} reviews; means of {self.runs} runs"]
        blocks += [_block(TITLES[name], {"": row}) for name, row in self.figures.items()]
        for name, rows in self.sweeps.items():
            blocks.append(_block(TITLES[name], {f"{value:g}": row for value, row in rows.items()}))
        if self.examples:
            lines = [
                "".join(character if character.isprintable() else " " for character in f"{aspect}, {side}: {text}")
                for aspect, sides in self.examples.items()
                for side, text in sides.items()
            ]
            blocks.append("\n".join(["Representative sentences (Table 6)", *lines]))
        return "\n\n".join(blocks + self.notes)


def _block(title: str, rows: dict[str, Figures]) -> str:
    columns = list(next(iter(rows.values())))
    lines = [["", *columns], *([label, *(f"{row[name]:.2f}" for name in columns)] for label, row in rows.items())]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join([title, *("  ".join(map(str.rjust, line, widths)) for line in lines)])

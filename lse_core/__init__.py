"""LSE Studio without the window: reviews in, labelled sentences out.

The names below are the Python API. Each is imported on first use, as the models take a second to load.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "Cancelled": "support.progress",
    "Choices": "insights.analysis",
    "Curator": "workflows.curating",
    "Filter": "project.filters",
    "ImportOptions": "reviews.options",
    "Memory": "models.features.memory",
    "Pair": "insights.cohorts",
    "Progress": "support.progress",
    "Rule": "discovery.themes.rules",
    "Sentiment": "labels.annotations",
    "Settings": "models.settings",
    "Theme": "discovery.themes.rules",
    "UserError": "support.messages",
    "analyze": "workflows.analyzing",
    "annotate": "workflows.annotating",
    "check_accuracy": "workflows.auditing",
    "choose_encoder": "models.encoder.source",
    "compare": "workflows.comparing",
    "corrected_totals": "workflows.auditing",
    "create_demo": "workflows.demo",
    "download_encoder": "models.encoder.source",
    "edit_themes": "workflows.themes",
    "draw_sample": "workflows.sheets.samples",
    "evaluate": "workflows.evaluating",
    "export_table": "workflows.exporting",
    "export_terms": "workflows.aspects",
    "find_themes": "workflows.themes",
    "import_labels": "workflows.sheets.taking",
    "import_reviews": "workflows.importing",
    "label_new_reviews": "workflows.training",
    "list_imports": "workflows.removing",
    "load_model": "workflows.annotating",
    "measure_agreement": "workflows.agreement",
    "plan_report": "workflows.insights",
    "preview_labels": "workflows.sheets.taking",
    "remove_reviews": "workflows.removing",
    "restore_run": "workflows.training",
    "sentences_to_check": "workflows.auditing",
    "set_aspects": "workflows.aspects",
    "theme_of_sentence": "workflows.themes",
    "train": "workflows.training",
    "undo_import": "workflows.importing",
    "write_report": "workflows.insights",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

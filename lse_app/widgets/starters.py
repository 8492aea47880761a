"""The starters, by the names that the analyst sees."""

from lse_app.translation import tr
from lse_core.lexicon.files import starter_names


def starter_titles() -> dict[str, str]:
    titles = {
        "hotel": tr("Hotels"),
        "restaurant": tr("Restaurants"),
        "takeaway": tr("Takeaway"),
        "electronics": tr("Electronics"),
        "shopping": tr("Online shopping"),
        "apps": tr("Apps"),
    }
    return {name: titles.get(name, name.title()) for name in starter_names()}

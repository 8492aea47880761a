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
        "appliances": tr("Home appliances"),
        "banks": tr("Banks"),
        "cars": tr("Cars"),
        "clothes": tr("Clothes and shoes"),
        "cosmetics": tr("Cosmetics"),
        "courses": tr("Courses"),
        "travel": tr("Flights and tours"),
        "workplaces": tr("Workplaces"),
    }
    return {name: titles.get(name, name.title()) for name in starter_names()}

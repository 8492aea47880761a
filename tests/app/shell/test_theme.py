import random

import pytest

from lse_app.theme.colours import DARK, LIGHT, READABLE, contrast
from lse_core.lexicon.aspects import PALETTE


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_any_aspect_colour_can_be_read(colours):
    chance = random.Random(0)
    for colour in [*PALETTE, "#ffffff", "#000000", "#ffff00", *(f"#{chance.getrandbits(24):06x}" for _ in range(100))]:
        fill, ink = colours.fill(colour), colours.ink(colour)
        assert min(contrast(colours.text, fill), contrast(ink, fill), contrast(ink, colours.surface)) >= READABLE


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_every_text_colour_can_be_read_on_every_ground(colours):
    for text in (colours.text, colours.muted, colours.accent, colours.positive, colours.negative, colours.warning):
        for ground in (colours.background, colours.surface, colours.hover, colours.selection):
            assert contrast(text, ground) >= READABLE
    assert contrast(colours.on_accent, colours.accent) >= READABLE

import pytest
import xlsxwriter

from lse_core.lexicon.aspects import PALETTE, Aspect, Lexicon
from lse_core.lexicon.files import read_lexicon, read_starter, starter_names, write_lexicon
from lse_core.support.messages import UserError
from tests.tables import read_csv

PLAIN = "aspect,term\n房间,床\n房间,隔音\nService,front desk\nService,服务员\n"
TERMS = {"房间": ("床", "隔音"), "Service": ("front desk", "服务员")}


def terms_in(path):
    return {aspect.name: aspect.terms for aspect in read_lexicon(path).aspects}


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-16"),
        PLAIN.encode("gb18030"),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace(",", ";").encode(),
        f"```csv\n{PLAIN}```\n".encode(),
        PLAIN.replace(",", "\t").encode(),
        PLAIN.replace(",", ", ").encode(),
        PLAIN.replace(",", "，").encode(),
        PLAIN.replace("\n", ",,\n\n").encode(),
        PLAIN.replace("aspect,term", "My aspects\n\n Aspect ,TERMS").encode(),
        PLAIN.replace("aspect,term", "方面,关键词").encode(),
        (PLAIN + PLAIN.replace("Service", "service")).encode(),
        'note,term,aspect\nx,床、隔音,房间\n,"front desk, 服务员",Service'.encode(),
    ],
    ids=lambda saved: str(len(saved)),
)
def test_a_file_is_read_however_it_was_saved(tmp_path, saved):
    (tmp_path / "aspects.csv").write_bytes(saved)
    assert terms_in(tmp_path / "aspects.csv") == TERMS


def test_a_workbook_is_read(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "aspects.xlsx") as book:
        sheet = book.add_worksheet()
        for row, line in enumerate(PLAIN.splitlines()):
            sheet.write_row(row, 0, line.split(","))
    assert terms_in(tmp_path / "aspects.xlsx") == TERMS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("room,bed\nroom,sofa\n", "no header with the columns aspect,term"),
        ("aspect,term\n", "names no aspect"),
        ("aspect,term,term\nroom,bed,sofa\n", "two columns"),
        ("aspect,term\nroom,bed\n,sofa\n", "row 3: Its aspect is empty"),
        ("aspect,term\nroom,bed\nroom,sofa,desk\n", "row 3: It has more cells"),
        ("aspect,term\nroom,bed\nbar|pool,swim\n", "row 3: The name"),
        ('aspect,term\nroom,bed\nroom,"sofa', "row 3: Its quotation marks"),
        ("aspect,term,kind\nroom,bed,verb\n", "row 2: There is no kind"),
        ("aspect,term\n" + "".join(f"a{n},x\n" for n in range(65)), "row 66: A project holds at most"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_is_named_with_its_file_and_row(tmp_path, text, cause):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=f"mine.csv.*{cause}"):
        read_lexicon(tmp_path / "mine.csv")


def test_a_written_lexicon_comes_back_the_same_and_holds_no_formula(tmp_path):
    aspects = (
        Aspect(1, "=服务", PALETTE[0], ("服务", "@desk", 'the "boss"'), ("服务费",)),
        Aspect(2, "New", PALETTE[1]),
    )
    lexicon = Lexicon(aspects, {"踩雷": -1, "绝绝子": 1, "sick": 0})
    write_lexicon(lexicon, tmp_path / "mine.csv")
    assert read_lexicon(tmp_path / "mine.csv") == lexicon
    assert read_csv(tmp_path / "mine.csv")[1] == {"aspect": "'=服务", "term": "'@desk", "kind": "term"}


@pytest.mark.parametrize("name", starter_names())
def test_a_starter_has_the_same_terms_under_names_in_either_language(name):
    english, chinese = read_starter(name, "en").aspects, read_starter(name, "zh").aspects
    assert [aspect.terms for aspect in english] == [aspect.terms for aspect in chinese]
    assert all(aspect.terms and aspect.name.isascii() for aspect in english)
    assert not any(aspect.name.isascii() for aspect in chinese)


def test_an_aspect_typed_in_several_ways_is_one(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("aspect,term\nCafé,tea\nCafe\u0301,cake\nＣａｆé,latte\ncafé.,scone\n", encoding="utf-8")
    assert [(aspect.name, len(aspect.terms)) for aspect in read_lexicon(path).aspects] == [("Café", 4)]

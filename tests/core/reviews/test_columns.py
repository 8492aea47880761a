import pytest

from lse_core.reviews.batch import Part, Role
from lse_core.reviews.options import NO_COLUMN, ImportOptions
from lse_core.reviews.preview import preview
from lse_core.support.messages import UserError

CELLS = {
    "T": ["The room was bright and very quiet.", "Cold soup, and we waited an hour for it.", "Would stay here again."],
    "Z": ["房间很大，但是隔音太差了。", "前台很热情，早餐也丰富。", "位置方便，下次还会再来。"],
    "H": ["Nice stay", "Slow kitchen", "Good value"],
    "M": [
        f"Dear guest, thank you for your {kind} words about our house and team." for kind in ("kind", "frank", "warm")
    ],
    "P": ["Harbour View Hotel, by the old town"] * 3,
    "R": ["5", "2", "5"],
    "S": ["3", "4", "3"],
    "W": ["好评", "差评", "好评"],
    "A": ["4.3", "4.3", "4.3"],
    "C": ["4", "4.5", "4"],
    "G": ["13.09.2026", "14.09.2026", "2026.09.15"],
    "B": ["1", "0", "1"],
    "D": ["2026-09-03", "2026-09-04", "2026-09-05"],
    "E": ["1788436800", "1788536800", "1788636800"],
    "I": ["a17", "b52", "c09"],
    "N": ["1", "2", "3"],
    "_": ["", "", ""],
}


def table(header, kinds):
    rows = [list(row) for row in zip(*(CELLS[kind] for kind in kinds), strict=True)]
    return [header.split(","), *rows] if header else rows


@pytest.mark.parametrize(
    ("header", "kinds", "expected"),
    [
        ("ID,TEXT,RATING,DATE", "ITRD", "TEXT|RATING|DATE|ID"),
        ("reviewerID,reviewText,overall,summary,unixReviewTime", "ITRHE", "summary+reviewText|overall|unixReviewTime|"),
        ("review_id,user_id,stars,useful,text,date", "IIRSTD", "text|stars|date|review_id"),
        ("reviewId,content,score,thumbsUpCount,at,replyContent,repliedAt", "ITRSDMD", "content|score|at|reviewId"),
        ("Id,HelpfulnessNumerator,Score,Time,Summary,Text", "NSREHT", "Summary+Text|Score|Time|Id"),
        ("dateAdded,reviews.date,reviews.rating,reviews.text", "DDRT", "reviews.text|reviews.rating|reviews.date|"),
        ("title,review,hotel_stars,food rating,overall rating", "PTSSR", "review|overall rating||"),
        ("product_title,star_rating,review_headline,review_body", "PRHT", "review_headline+review_body|star_rating||"),
        ("Stay date,Review date,Comments,Owner response,Avg rating", "DDTMS", "Comments||Review date|"),
        ("Review,Liked", "TB", "Review|Liked||"),
        ("label,review", "BZ", "review|label||"),
        ("text,nights,likes", "TSB", "text|||"),
        ("id,text,rating,sentiment,sentiment_score,explanation", "ITRWBT", "text|rating||id"),
        ("id,text,rating", "IT_", "text|rating||id"),
        ("text,rating,positive_feedback_count", "TRS", "text|rating||"),
        ("序号,采集时间,评论时间,评价,内容,商家回复", "NDDWZM", "内容|评价|评论时间|序号"),
        ("評論編號,評論內容,口味評分,總評分,日期", "IZSRD", "評論內容|總評分|日期|評論編號"),
        ("订单编号,初次评价,追加评价,追评时间,星级", "IZ_DR", "初次评价+追加评价|星级||"),
        ("What did you like?,What did you not like?,Score", "THR", "What did you like?+What did you not like?|Score||"),
        ("How was your stay?,Rate your stay", "TR", "How was your stay?|Rate your stay||"),
        ("Kommentar,Datum,Urteil", "TDW", "Kommentar|Urteil|Datum|"),
        (",text,rating", "NTR", "text|rating||"),
        ("title,totalScore,stars,text", "PART", "text|stars||"),
        ("review,voted_up,weighted_vote_score", "TBS", "review|voted_up||"),
        ("reviewer,description,rating", "ITR", "description|rating||"),
        ("product description,Kommentar,rating", "ZTR", "Kommentar|rating||"),
        ("商品详情,体会,评分", "TZR", "体会|评分||"),
        ("text,label,reason", "TWZ", "text|label||"),
        ("text,comments", "TS", "text|||"),
        ("auctionSku,rateContent,rateDate", "PZD", "rateContent||rateDate|"),
        ("Product,Score,Reason for score", "PRT", "Reason for score|Score||"),
        ("Time,How likely are you to recommend us?,Why?", "DRT", "Why?|How likely are you to recommend us?|Time|"),
        ("Comments,Anything else?,Which branch?", "THP", "Comments+Anything else?|||"),
        ("正面评价,负面评价,点评分数", "ZTR", "正面评价+负面评价|点评分数||"),
        ("评价内容,商家评分,口味评分,商家回复", "ZRSM", "评价内容|商家评分||"),
        ("attributes.title,attributes.body", "HT", "attributes.title+attributes.body|||"),
        ("im:rating.label,content.label", "RT", "content.label|im:rating.label||"),
        ("comment,createTime,updateTime", "TDD", "comment||createTime|"),
        ("", "TG", "column 1||column 2|"),
        ("", "NTRD", "column 2|column 3|column 4|column 1"),
        ("", "BZ", "column 2|column 1||"),
        ("", "PTMR", "column 2|column 4||"),
    ],
)
def test_columns_are_guessed(write, header, kinds, expected):
    found = preview(write(table(header, kinds)))
    options = found.options
    assert not found.questions
    assert "|".join(["+".join(options.text), options.rating, options.date, options.id]) == expected
    assert len(found.reviews) == 3


@pytest.mark.parametrize(
    ("header", "kinds", "option"),
    [
        ("text,food rating,service rating", "TRS", "rating"),
        ("text,rating", "TI", "rating"),
        ("Q1,Q2", "TR", "rating"),
        ("text,estrellas", "TR", "rating"),
        ("text,Bewertung", "TR", "rating"),
        ("Kommentar,評点", "TR", "rating"),
        ("sku,description,rating", "ITR", "text"),
        ("room comments,food comments", "TZ", "text"),
        ("text,totalScore,stars", "TCR", "rating"),
        ("first,second,rating", "TTR", "text"),
        ("id,reply,rating", "IMR", "text"),
        ("id,branch,rating", "IIR", "text"),
    ],
)
def test_an_unclear_column_is_asked_about(write, read, header, kinds, option):
    path = write(table(header, kinds))
    found = preview(path)
    assert [question.option for question in found.questions] == [option]
    assert getattr(found.options, option) is None
    with pytest.raises(UserError, match=f"--{option}"):
        read(path)


def test_options_overrule_the_guess(write, read):
    path = write(table("id,text,Other,rating,date", "ITHRD"))
    result = read(path, text=("other", "2"), rating=NO_COLUMN, date=NO_COLUMN, id=NO_COLUMN)
    assert result.texts[0] == "Nice stay\nThe room was bright and very quiet."
    assert (result.ids[0], result.ratings[0], result.dates[0]) == ("", None, None)
    assert list(result.columns) == ["id", "rating", "date"]
    with pytest.raises(UserError, match=r"no column “body”\. Give --text one of: id, text"):
        read(path, text=("body",))


def test_the_options_of_a_preview_give_the_same_preview(write):
    path = write(table("", "NTRD"))
    first = preview(path)
    assert preview(path, first.options).options == first.options
    assert (first.rows[0], first.row_count) == (["1", CELLS["T"][0], "5", "2026-09-03"], 3)
    assert preview(path, ImportOptions(header=True)).row_count == 2


def test_liked_and_disliked_keep_their_roles(write, read):
    rows = [[" The breakfast ", "😊 staff"], ["No Negative", "The view"], ["Nothing", "N/A"], ["Noise", "No Positive"]]
    result = read(write([["Negative_Review", "Positive_Review"], *rows]))
    assert result.texts == ["The breakfast\n😊 staff", "The view", "Nothing", "Noise"]
    assert result.parts == [
        (Part(0, 13, Role.DISLIKED, "Negative_Review"), Part(14, 21, Role.LIKED, "Positive_Review")),
        (Part(0, 8, Role.LIKED, "Positive_Review"),),
        (Part(0, 7, Role.PLAIN, "Negative_Review"),),
        (Part(0, 5, Role.DISLIKED, "Negative_Review"),),
    ]


def test_placeholders_are_not_text_and_follow_ups_are(write, read):
    rows = [["此用户未填写评价内容", "", "star5"], ["评价方未及时做出评价,系统默认好评!", "用了一周很好", "star4"]]
    result = read(write([["评价内容", "追评内容", "评价星级"], *rows, ["默认好评太坑了", "还是不行", "star1"]]))
    assert result.texts == ["", "用了一周很好", "默认好评太坑了\n还是不行"]
    assert result.ratings == [5, 4, 1]


def test_traditional_placeholders_are_not_text_and_a_reply_is_not_the_review(write, read):
    texts = ["此用戶沒有填寫評價。", "暫無評價", "該用戶未及時做出評價，系統默認好評", "房間很乾淨"]
    rows = [[text, "很抱歉讓您久等了，我們會改進", "5"] for text in texts]
    assert read(write([["評價內容", "回覆內容", "評價星級"], *rows])).texts == ["", "", "", "房間很乾淨"]


def test_ids_stay_text(write, read):
    assert read(write("id,text\n007,good bed\n1234567890123456789,bad bed\n,no id\n")).ids == [
        "007",
        "1234567890123456789",
        "",
    ]


def test_an_id_that_commonly_repeats_with_other_text_is_no_id(write, read):
    result = read(write([["id", "text"], *([row % 700, f"review number {row}"] for row in range(1400))]))
    assert set(result.ids) == {""}
    assert len(result.columns["id"]) == 1400


def test_duplicates_and_a_rare_clash_leave_an_id_an_id(write, read):
    rows = [[row, f"review number {row}"] for row in range(30)]
    assert read(write([["id", "text"], *rows, *rows, [3, "another text"]])).ids[-2:] == ["29", "3"]


def test_other_columns_are_kept_under_distinct_names(write, read):
    result = read(write("text,tag,tag,date,,\nfine hotel, a ,007,2026/9/3,,x\n"))
    assert result.columns == {"tag": [" a "], "tag (2)": ["007"], "date": ["2026/9/3"], "column 6": ["x"]}


@pytest.mark.parametrize(
    "above",
    [
        [["Rate us", "Any comments?"], ["Response", "Open-Ended Response"]],
        [["Q1", "Q2"], ["Rate us", "Any comments?"], ['{"ImportId":"QID1"}', '{"ImportId":"QID2_TEXT"}']],
    ],
    ids=["SurveyMonkey", "Qualtrics"],
)
def test_a_surveys_further_header_rows_are_no_reviews(write, read, above):
    result = read(write([*above, *table("", "RT") * 2]))
    assert (result.texts, result.ratings) == (CELLS["T"] * 2, [5, 2, 5] * 2)

"""The pages, in the order of their tabs. A page's package is imported when its tab is first opened."""

from lse_app.page import Page
from lse_app.translation import tr
from lse_app.workspace import Workspace


def page_titles() -> dict[str, str]:
    return {"reviews": tr("Reviews"), "aspects": tr("Aspects"), "insights": tr("Insights"), "model": tr("Model")}


def build_page(name: str, workspace: Workspace) -> Page:
    if name == "aspects":
        from lse_app.aspects_page.page import AspectsPage

        return AspectsPage(workspace)
    if name == "insights":
        from lse_app.insights_page.page import InsightsPage

        return InsightsPage(workspace)
    if name == "model":
        from lse_app.model_page.page import ModelPage

        return ModelPage(workspace)
    from lse_app.reviews_page.page import ReviewsPage

    return ReviewsPage(workspace)

"""The Insights page. Counts come from a thread; themes, quotes and the drivers' labels from other processes."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from lse_app.discovery.finder import finder_of
from lse_app.insights_page import tasks
from lse_app.insights_page.cards import ChartCard, chart_card, findings_card, headline_tiles
from lse_app.insights_page.controls import Controls
from lse_app.insights_page.items import say
from lse_app.insights_page.leading_themes import leading_themes_card
from lse_app.insights_page.pair_controls import PairControls
from lse_app.insights_page.report_dialog import ReportDialog
from lse_app.insights_page.themes_view import ThemesView
from lse_app.insights_page.voices_view import voice_card
from lse_app.page import Page
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, clear_layout, column, frame, row, stretched
from lse_app.widgets.panels import EmptyState, scrolling
from lse_app.widgets.questions import QuestionChoice
from lse_app.workspace import Workspace
from lse_core.discovery.themes.rules import Theme
from lse_core.insights.analysis import Choices, Insights, analyse, keep_choices
from lse_core.insights.charts import Chart, Section, Target
from lse_core.insights.cohorts import PairOffer, offer_pairs
from lse_core.insights.drivers import can_regress
from lse_core.insights.sections.compare import compare_section
from lse_core.insights.sections.outline import key_findings, sections_of
from lse_core.insights.sections.overview import Headline, headlines
from lse_core.insights.sections.totals import next_step, totals_chart
from lse_core.insights.sections.trends import trends
from lse_core.insights.sections.voices import side_names
from lse_core.insights.voices import Voices
from lse_core.insights.wording import described, reviews_with_text
from lse_core.project.filters import Filter
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import Progress

_VIEWS = ("overview", "themes", "drivers", "trends", "change", "compare", "groups", "voices")
_SCROLLED_CHART_HEIGHT = 250
_Counted = tuple[Insights, dict[str, Section], list[Headline]]


class InsightsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._counting, self._relabelling, self._listening, self._comparing = (workspace.query(self) for _ in range(4))
        self._finder = finder_of(workspace)
        self._counted: _Counted | None = None
        self._counted_for: Choices | None = None
        self._voices: Voices | None = None
        self._refusal: UserError | None = None  # of the relabelling
        self._excursion: tuple[Filter, Filter] | None = None  # the filter that a click set, and the one before it
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._tabs.setAccessibleName(tr("Insights"))
        for title in (
            tr("Overview"),
            tr("Themes"),
            tr("What costs stars"),
            tr("Trends"),
            tr("What changed"),
            tr("Compare"),
            tr("Where it differs"),
            tr("In their words"),
        ):
            self._tabs.addTab(title)
        self._tabs.currentChanged.connect(self._show)
        self._controls, self._pairs = Controls(workspace), PairControls()
        self._pairs.chosen.connect(self._controls.choose_pair)
        self._controls.changed.connect(self._follow_controls)
        self._scope = ElidedLabel(role="muted")
        self._widen = Button(tr("Show all reviews"), lambda: workspace.set_filter(Filter()), "link")
        report = Button(tr("Report…"), lambda: ReportDialog(workspace, self).open(), icon="export")
        question = QuestionChoice(workspace)
        question.setFixedWidth(220)
        question.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        choosing = frame(
            row(question, self._scope, self._widen, None, self._controls, self._pairs, margins=(2, 0, 0, 0))
        )
        choosing.setFixedHeight(32)
        question.refresh()
        self._top = frame(column(row(self._tabs, None, report), choosing, spacing=6))
        self._body = row(spacing=12)
        self._themes = ThemesView(workspace, self._open)  # it stays, so that it keeps its selection and the focus
        self._themes.hide()
        layout = column(self._top, spacing=6, margins=(16, 8, 16, 16))
        layout.addLayout(row(self._body, self._themes, spacing=0), 1)
        self.setLayout(layout)
        self.refresh_on(workspace.labels_changed, workspace.filter_changed, theme.changed)
        self._finder.changed.connect(self._show_themes)
        self._finder.pointed_at.connect(self._point_at)
        workspace.jobs.changed.connect(self._follow_training)

    @property
    def busy(self) -> bool:
        return any(
            each.busy for each in (self._counting, self._relabelling, self._listening, self._comparing, self._finder)
        )

    def showEvent(self, event: QShowEvent) -> None:
        """Coming back from the reviews behind a figure, the analyst finds the page as she left it."""
        if not event.spontaneous() and self._excursion:
            (opened, before), self._excursion = self._excursion, None
            if self.workspace.filter == opened:
                self.workspace.set_filter(before)
        super().showEvent(event)

    def refresh(self) -> None:
        self._listening.cancel()
        self._comparing.cancel()
        self._voices = self._refusal = None
        workspace = self.workspace
        if workspace.run and set(workspace.lexicon.aspect_ids) - workspace.project.untrained_aspect_ids():
            self._count()
            self._finder.turn_to(workspace.filter)
            return
        self._counting.cancel()
        self._counted = None
        self._top.hide()
        if workspace.jobs.current:
            self._fill(
                EmptyState(
                    "insights", tr("Reading your reviews"), tr("The findings appear here when training is done.")
                )
            )
            return
        if not len(workspace.project.reviews):
            hint, button = (
                tr("Import some reviews first."),
                Button(tr("Import reviews…"), workspace.import_requested.emit, "primary"),
            )
        elif not workspace.lexicon.aspects:
            hint = tr("Choose the aspects that you want to hear about, then train.")
            button = Button(tr("Go to Aspects"), lambda: workspace.page_requested.emit("aspects"), "primary")
        else:
            hint = tr("Train a model to see what is praised, what costs stars, and what changed.")
            button = Button(tr("Train"), workspace.train, "primary")
        self._fill(EmptyState("insights", tr("No insights yet"), hint, button))

    def _follow_training(self) -> None:
        if self.workspace.run is None:
            self._mark_stale()

    # Asking

    def _count(self) -> None:
        project, selection, choices = self.workspace.project, self.workspace.filter, self._controls.choices

        def count(progress: Progress) -> _Counted:
            insights = analyse(project, selection, choices, progress)
            return (
                (insights, sections_of(insights, ()), headlines(insights.scope))
                if len(insights.scope) and insights.scope.aspects  # which may have been replaced since it was asked
                else (insights, {}, [])
            )

        if self._counted is None:
            self._top.hide()
            self._fill(EmptyState("insights", tr("Counting…")))
        self._counted_for = choices
        self._counting.run(count, self._take_counts)

    def _take_counts(self, counted: _Counted) -> None:
        self._counted, insights = counted, counted[0]
        self._show()
        if insights.drivers is None and can_regress(insights.scope.text_ratings) and not self._relabelling.busy:
            worker, path = self.workspace.worker("drivers"), self.workspace.project.path
            self._relabelling.ask(worker, tasks.relabel, path, done=self._relabelled, failed=self._refused)

    def _relabelled(self, _: None) -> None:
        if self._counted:
            self._count()

    def _refused(self, error: UserError) -> None:
        self._refusal = error
        self._show()

    def _listen(self, insights: Insights) -> None:
        worker = self.workspace.worker("voices")
        arguments = (self.workspace.project.path, insights.scope.selection)
        self._listening.ask(worker, tasks.find_voices, *arguments, done=self._heard)

    def _heard(self, voices: Voices) -> None:
        self._voices = voices
        self._show()

    def _compare(self, insights: Insights) -> None:
        project, scope, findings = self.workspace.project, insights.scope, self._finder.findings
        usual = [insights.grouping.column] if insights.grouping else []

        def compare(progress: Progress) -> tuple[PairOffer, Section]:
            offer = offer_pairs(project, scope, list(dict.fromkeys(usual + insights.columns)), insights.choices.pair)
            section = compare_section(
                project, scope, offer.pair, findings.themes if findings else (), progress=progress
            )
            missing = [] if findings else [Message("The themes join the table once they have been found.")]
            return offer, replace(section, notes=missing + section.notes)

        def show(compared: tuple[PairOffer, Section]) -> None:
            self._pairs.show_offer(compared[0])
            self._show_section(compared[1])

        self._comparing.run(compare, show)

    def _follow_controls(self) -> None:
        if self._controls.choices == self._counted_for:
            self._show()
            return
        with suppress(UserError):  # a project that cannot be written can still be looked at
            keep_choices(self.workspace.project, self._controls.choices)
        self.workspace.reload()  # or the write would pass for another program's
        self._refresh_if_stale()

    def _open(self, target: Target) -> None:
        assert self._counted is not None
        scope = self._counted[0].scope
        self._excursion = (scope.narrowed(target.condition), scope.selection)
        self.workspace.show_reviews(self._excursion[0])

    def _point_at(self, wanted: Theme | None) -> None:
        self._tabs.setCurrentIndex(_VIEWS.index("themes"))
        self._themes.point_at(wanted)

    # Showing

    def _show_themes(self) -> None:
        if _VIEWS[self._tabs.currentIndex()] in ("overview", "compare", "voices"):
            self._show()

    def _show(self) -> None:
        if self._counted is None or self._counting.busy:
            return
        insights, sections, figures = self._counted
        scope, view = insights.scope, _VIEWS[self._tabs.currentIndex()]
        self._top.show()
        facts = [say(reviews_with_text(len(scope), scope.text_count)), say(described(scope.selection, scope.aspects))]
        facts += map(say, scope.left_out())
        if scope.unlabelled:
            facts.append(tr("{count} new ones are left out until they are labelled", count=f"{scope.unlabelled:,}"))
        self._scope.setText(" · ".join(facts))
        self._widen.setVisible(scope.selection != Filter())
        self._controls.show_for(view if sections else "", insights)
        self._pairs.setVisible(view == "compare" and bool(sections))
        self._comparing.cancel()
        if not sections:
            self._fill(
                EmptyState("search", tr("No labelled review passes the filter"), tr("Widen it on the Reviews page."))
            )
        elif view == "themes":
            clear_layout(self._body)
            self._themes.show()
            self.setFocusProxy(self._themes)
        elif view == "voices":
            self._show_voices(insights, sections["overview"].charts[1])
        elif view == "overview":
            leading, totals = leading_themes_card(self.workspace), insights.totals
            aspects = chart_card(
                totals_chart(totals) if totals.totals else sections[view].charts[0], self.workspace, self._open
            )
            charts = stretched(row(leading, aspects, spacing=12), 3, 2)
            findings = key_findings(sections, self._finder.findings)
            left = column(headline_tiles(figures, self._open), spacing=12)
            left.addLayout(charts, 1)
            notes = [*sections[view].notes, next_step(totals)]
            self._fill(frame(left), findings_card(tr("Key findings"), findings, notes, self._open))
            self._body.setStretch(0, 3)
        elif view == "compare":
            self._compare(insights)
        elif view == "trends":
            self._show_section(trends(insights, [self._controls.subject(insights)]), stacked=True)
        elif view == "drivers" and self._refusal:
            self._show_section(replace(sections[view], needs=self._refusal.message))
        else:
            self._show_section(sections[view])

    def _show_section(self, section: Section, stacked: bool = False) -> None:
        if section.needs:
            self._fill(EmptyState("insights", say(section.title), say(section.needs)))
            return
        charts = column(spacing=12) if stacked else row(spacing=12)
        for chart in section.charts:
            charts.addWidget(chart_card(chart, self.workspace, self._open), 1)
        shown: QWidget = frame(charts)
        if stacked and len(section.charts) > 2:
            for card in shown.findChildren(ChartCard):
                card.setFixedHeight(_SCROLLED_CHART_HEIGHT)
            shown = scrolling(shown)
        self._fill(shown, findings_card(tr("Findings"), section.findings, section.notes, self._open))
        self._body.setStretch(0, 3)

    def _show_voices(self, insights: Insights, mix: Chart) -> None:
        aspect, voices = insights.scope.aspects[self._controls.subject(insights, or_other=False)], self._voices
        if voices is None:
            self._fill(EmptyState("reviews", tr("Choosing quotes")))
            if not self._listening.busy:
                self._listen(insights)
        else:
            sides = (
                voice_card(self.workspace, aspect, side, voices[aspect.id, side], self._open) for side in side_names()
            )
            self._fill(*sides, chart_card(mix, self.workspace, self._open))

    def _fill(self, *widgets: QWidget) -> None:
        self._themes.hide()
        self.setFocusProxy(None)  # type: ignore[arg-type]
        clear_layout(self._body)
        for widget in widgets:
            self._body.addWidget(widget, 1)
            widget.show()  # now, so that no frame is drawn without it

from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView

from termbank.api import (
    banks,
    candidates,
    changesets,
    components,
    concepts,
    decisions,
    docs,
    documents,
    errors,
    evidence,
    exports,
    imports,
    jobs,
    runs,
    segmentation,
    terms,
    tokens,
    topics,
)

app_name = "api"

_in_bank = [
    path("", banks.OneBank.as_view()),
    path("stats/", banks.Stats.as_view()),
    path("imports/", imports.Imports.as_view()),
    path("export/", exports.Export.as_view()),
    path("export/losses/", exports.Losses.as_view()),
    path("documents/", documents.Documents.as_view()),
    path("documents/<int:id>/", documents.OneDocument.as_view()),
    path("runs/", runs.Runs.as_view()),
    path("jobs/<int:id>/", jobs.OneJob.as_view()),
    path("jobs/<int:id>/cancel/", jobs.Cancel.as_view()),
    path("candidates/", candidates.Candidates.as_view()),
    path("candidates/evidence/", evidence.Evidence.as_view()),
    path("topics/", topics.Topics.as_view()),
    path("candidates/export/", exports.CandidateExport.as_view()),
    path("decisions/", decisions.Decisions.as_view()),
    path("changesets/", changesets.ChangeSets.as_view()),
    path("changesets/<int:id>/undo/", changesets.Undo.as_view()),
    path("concepts/", concepts.Concepts.as_view()),
    path("concepts/<uuid:id>/", concepts.OneConcept.as_view()),
    path("terms/", terms.Terms.as_view()),
    path("components/", components.Components.as_view()),
    path("segment/", segmentation.Segment.as_view()),
]

urlpatterns = [
    path("banks/", banks.Banks.as_view()),
    path("banks/<slug:slug>/", include(_in_bank)),
    path("tokens/", tokens.Tokens.as_view()),
    path("tokens/<int:id>/", tokens.OneToken.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", docs.page, name="docs"),
    re_path("", errors.unknown_address),
]

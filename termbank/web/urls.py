from django.contrib.auth.views import LogoutView
from django.urls import include, path

from termbank.web.views import (
    banks,
    components,
    decisions,
    document,
    documents,
    evidence,
    exporting,
    home,
    importing,
    preview,
    review,
    runs,
    segment,
    signin,
    terms,
    topics,
)

bank_patterns = [
    path("", home.home, name="home"),
    path("import/", importing.import_terms, name="import"),
    path("import/preview/", preview.preview, name="import-preview"),
    path("import/undo/", importing.undo_import, name="import-undo"),
    path("export/", exporting.export, name="export"),
    path("export/download/", exporting.download, name="export-download"),
    path("terms/", terms.terms, name="terms"),
    path("entries/<uuid:concept_id>/", terms.terms, name="entry"),
    path("components/<slug:language>/", components.components, name="component"),
    path("components/", components.components, name="components"),
    path("documents/", documents.documents, name="documents"),
    path("documents/<int:document_id>/", document.document, name="document"),
    path("documents/<int:document_id>/remove/", document.remove, name="document-remove"),
    path("segment/", segment.segment, name="segment"),
    path("extract/", runs.extract, name="extract"),
    path("runs/<int:run_id>/", runs.run, name="run"),
    path("topics/", topics.topics, name="topics"),
    path("review/", review.review, name="review"),
    path("review/undo/", decisions.undo, name="review-undo"),
    path("review/<slug:language>/decide/", decisions.decide, name="review-decide"),
    path("review/<slug:language>/export/", exporting.candidates, name="review-export"),
    path("review/<slug:language>/rows/", review.rows, name="review-rows"),
    path("review/<slug:language>/status/", review.status, name="review-status"),
    path("review/<slug:language>/evidence/", evidence.evidence, name="review-evidence"),
]

urlpatterns = [
    path("", banks.banks, name="banks"),
    path("signin/", signin.signin, name="signin"),
    path("signin/<str:token>/", signin.signin_link, name="signin-link"),
    path("signout/", LogoutView.as_view(), name="signout"),
    path("banks/<slug:slug>/", include(bank_patterns)),
]

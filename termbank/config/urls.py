from django.urls import include, path

urlpatterns = [
    path("api/", include("termbank.api.urls")),
    path("", include("termbank.web.urls")),
]

handler400 = "termbank.web.views.errors.bad_request"
handler403 = "termbank.web.views.errors.forbidden"
handler404 = "termbank.web.views.errors.not_found"
handler500 = "termbank.web.views.errors.server_error"

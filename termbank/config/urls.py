from django.urls import include, path

urlpatterns = [
    path("api/", include("termbank.api.urls")),
    path("", include("termbank.web.urls")),
]

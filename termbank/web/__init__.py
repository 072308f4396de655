"""The pages. A view parses the request, checks access, calls a service and renders."""

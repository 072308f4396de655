"""The REST API: parse, check access, call a service, render. One module for each resource."""

from typing import Any

from drf_spectacular.openapi import AutoSchema

from termbank.api.errors import ErrorSerializer


class Schema(AutoSchema):
    """Groups operations by their module, and gives each the one error shape."""

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2]]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            error = self.resolve_serializer(ErrorSerializer, "response").ref
            operation["responses"]["default"] = {
                "description": "An error",
                "content": {"application/json": {"schema": error}},
            }
        return operation

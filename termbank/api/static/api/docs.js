// In a file of its own, because the content security policy forbids inline scripts.
const docs = document.getElementById("docs");
SwaggerUIBundle({ domNode: docs, url: docs.dataset.schema, validatorUrl: null });

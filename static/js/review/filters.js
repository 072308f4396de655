// The filter bar is a plain form, so the address always holds the filter.

import { isComposing } from "./keys.js";

export function bindFilters(form, list) {
  const more = form.querySelector("#more-filters");
  form.elements.status.addEventListener("change", () => form.requestSubmit());
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (!value || name === "q") formData.delete(name);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isComposing(event)) return;
    event.preventDefault();
    event.stopPropagation();
    list.focus();
  });
  return {
    search: () => form.elements.text.select(),
    filters: () => {
      more.hidden = !more.hidden;
      form.querySelector("[aria-controls=more-filters]").ariaExpanded = !more.hidden;
      (more.hidden ? list : more.querySelector("input")).focus();
    },
  };
}

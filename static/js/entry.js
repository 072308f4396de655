// The entry form's rows, and a guard for text that is not saved yet.

const form = document.querySelector(".entry-form");
let unsaved = form?.hasAttribute("data-unsaved");

form?.addEventListener("input", () => (unsaved = true));
form?.addEventListener("submit", () => (unsaved = false));
form?.addEventListener("click", ({ target }) => {
  if (target.matches("[data-cancel]")) unsaved = false;
  if (target.matches("[data-remove]")) {
    target.closest(".form-row").remove();
    form.querySelector("[data-add]").focus();
    unsaved = true;
  }
  if (target.dataset.add) {
    const template = form.querySelector(`[data-rows="${target.dataset.add}"] > template`);
    template.before(template.content.cloneNode(true));
    template.previousElementSibling.querySelector("input, textarea").focus();
  }
});
form?.querySelector("[name=term], [name=subjects]")?.focus({ preventScroll: true });
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

document.querySelector("[data-supersede]")?.addEventListener("click", () => {
  document.querySelector("#link-type").value = "superseded_by";
  // After the popover has closed and given the focus back to its button.
  requestAnimationFrame(() => document.querySelector("#link-query").focus());
});

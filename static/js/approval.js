// Selecting a whole page of drafts, and asking for a comment before a return is sent.

document.querySelector("[data-select-page]")?.addEventListener("change", ({ target }) => {
  for (const box of document.querySelectorAll('[form="selection"]')) box.checked = target.checked;
});

document.addEventListener("click", ({ target }) => {
  if (target.name === "verdict") target.form.elements.comment.required = target.value === "return";
});

// An upload can take a while: its button says so, and cannot be pressed twice.
// The template gives the words: <button data-busy="Importing…">.

document.addEventListener("submit", ({ submitter }) => {
  if (!submitter?.dataset.busy) return;
  const label = submitter.textContent;
  submitter.textContent = submitter.dataset.busy;
  submitter.disabled = true;
  // The Back button can bring the page back as it was left.
  addEventListener("pageshow", () => Object.assign(submitter, { textContent: label, disabled: false }), { once: true });
});

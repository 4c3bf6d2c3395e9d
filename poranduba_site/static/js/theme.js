// A classic script, so that it runs before the first paint and the wrong theme never flashes.
document.documentElement.classList.add("js");
try {
  const theme = localStorage.getItem("theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // With storage switched off, the system's theme applies.
}

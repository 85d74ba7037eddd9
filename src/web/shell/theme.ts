type Theme = "light" | "dark";

/** Null follows the system. The theme is all that the application keeps in the browser. */
export function storedTheme(): Theme | null {
  try {
    const stored = localStorage.getItem("theme");
    return stored === "light" || stored === "dark" ? stored : null;
  } catch {
    return null;
  }
}

export function applyTheme(theme: Theme | null): void {
  document.documentElement.dataset.theme = theme ?? "system";
}

export function chooseTheme(theme: Theme | null): void {
  applyTheme(theme);
  try {
    if (theme) localStorage.setItem("theme", theme);
    else localStorage.removeItem("theme");
  } catch {
    // A browser may forbid storage. The choice then lasts until the page is left.
  }
}

export const CITED_WORKS = `
  ALTER TABLE chunks ADD COLUMN works TEXT NOT NULL DEFAULT '[]';
  `;

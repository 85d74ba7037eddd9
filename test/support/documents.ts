/** An invented guideline. It is not marked as a sample, so it counts as a real document. */
export const COLON_PROTOCOL = `---
title: Colon Cancer Treatment at Example Hospital
date: 2024-06-01
---

# Colon Cancer Treatment at Example Hospital

## Stage III colon cancer

### Adjuvant chemotherapy

Adjuvant FOLFOX is the standard treatment for patients with resected stage III colon cancer.
`;

/** The opening of a PNG image. */
export const BINARY = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d, 0xff, 0xfe, 0, 1);

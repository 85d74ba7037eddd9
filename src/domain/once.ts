/** Makes something at the first call, and gives the same from then on. So nothing is read or built at import. */
export function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

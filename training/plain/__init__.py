"""The build for a language with no training code of its own: a UD treebank and raw text in, a pack out."""

//! A compiler for Magic: The Gathering cards, from Oracle text to rules that a runtime plays.

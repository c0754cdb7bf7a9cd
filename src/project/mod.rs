//! Reads a maker's files into one checked model.

"""Plain Python that gives the same answers as the core. It shares no code with the product."""

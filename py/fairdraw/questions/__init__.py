"""A folder for each question: how it is read, its report and its view."""

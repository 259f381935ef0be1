"""The rules that put a question's linked words together into a function call."""

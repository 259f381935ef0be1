"""Sizes text before it is sent. Each model has its own tokenizer, so this is an estimate that errs high."""


def count_tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // 3

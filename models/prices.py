"""What a call costs."""

from ..settings import Settings


def cost(settings: Settings, url: str, model: str, prompt_tokens: int, completion_tokens: int) -> float | None:
    """US dollars at the user's prices, or else at list prices. None where neither is known."""
    if settings.prompt_price is not None and settings.completion_price is not None:
        return (prompt_tokens * settings.prompt_price + completion_tokens * settings.completion_price) / 1e6

    from genai_prices import Usage, calc_price  # slow to import

    usage = Usage(input_tokens=prompt_tokens, output_tokens=completion_tokens)
    for provider_url in (url, None):  # a gateway's address names no provider, but the model's name may
        try:
            return float(calc_price(usage, model, provider_api_url=provider_url).total_price)
        except LookupError:
            continue
    return None

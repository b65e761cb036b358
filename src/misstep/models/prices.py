"""What tokens cost, from the price table that ships with genai-prices."""

from misstep.core.messages import ModelSpec, Usage
from misstep.models.vendors import VENDORS


def price(spec: ModelSpec, usage: Usage) -> float | None:
    """The list price of one call in US dollars; None where the model has no known price.

    Some prices rise with the length of a prompt, so price calls one by one and add them up.
    """
    if spec.scripted:
        return 0.0
    if spec.provider not in VENDORS:
        return None
    import genai_prices

    tokens = genai_prices.Usage(
        input_tokens=max(usage.input, usage.cache_read + usage.cache_write),
        output_tokens=usage.output,
        cache_read_tokens=usage.cache_read,
        cache_write_tokens=usage.cache_write,
    )
    if spec.base_url:
        try:
            return float(genai_prices.calc_price(tokens, spec.model, provider_api_url=spec.base_url).total_price)
        except LookupError:
            pass  # an unknown host that serves one of the vendor's models is taken to be a proxy for it
    try:
        table = VENDORS[spec.provider].price_table
        return float(genai_prices.calc_price(tokens, spec.model, provider_id=table).total_price)
    except LookupError:
        return None

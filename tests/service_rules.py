"""What the hosted services refuse, for the scripted server to refuse too.

OpenAI and Azure OpenAI: the API reference in the `openai` package, and Microsoft's "Azure OpenAI reasoning models".
DeepSeek: its "Thinking Mode" guide. The order of tool messages, and DeepSeek's refusal of a forced function call and
of a JSON schema, are as their users report them.
"""

import re

NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
REASONING_MODEL = re.compile(r"gpt-[5-9]|o\d")
PARAMETERS = {
    "model", "messages", "temperature", "top_p", "max_tokens", "max_completion_tokens", "stop", "stream", "seed", "n",
    "tools", "tool_choice", "parallel_tool_calls", "response_format", "reasoning_effort", "user",
}  # fmt: skip


def refusals(service, model, body):
    """Every reason that the service has to answer HTTP 400."""
    yield from _parameters(body)
    yield from _tools(body)
    yield from _messages(body.get("messages") or [])
    if service == "deepseek":
        yield from _deepseek(body)
    elif REASONING_MODEL.match(model):
        yield from _reasoning_model(body)


def _parameters(body):
    for name in body.keys() - PARAMETERS:
        yield f"Unrecognized request argument supplied: {name}"
    if not body.get("messages"):
        yield "Invalid 'messages': empty array."
    if not 0 <= body.get("temperature", 1) <= 2:
        yield "Invalid 'temperature': expected a value from 0 to 2."
    if body.get("max_tokens", 1) < 1 or body.get("max_completion_tokens", 1) < 1:
        yield "Invalid token limit: expected a value of at least 1."
    if isinstance(body.get("stop"), list) and len(body["stop"]) > 4:
        yield "Invalid 'stop': array longer than 4."


def _tools(body):
    if body.get("tools") == []:
        yield "Invalid 'tools': empty array."
    if "tool_choice" in body and not body.get("tools"):
        yield "Invalid value for 'tool_choice': no 'tools' are specified."
    for tool in body.get("tools", []):
        function = tool.get("function", {})
        if tool.get("type") != "function" or not NAME.fullmatch(function.get("name", "")):
            yield "Invalid 'tools': each needs the type 'function' and a name of letters, digits, _ and -."
        schema = function.get("parameters", {"type": "object"})
        if schema.get("type") != "object" or schema.keys() & {"anyOf", "oneOf", "allOf", "enum", "not"}:
            yield f"Invalid schema for function '{function.get('name')}': the top level must be a plain object."
        yield from _schema(schema, schema)


def _schema(node, root):
    if isinstance(node, dict):
        if node.get("type") == "array" and "items" not in node:
            yield "Invalid schema for function: array schema missing items."
        reference = node.get("$ref", "#")
        if reference != "#" and reference.removeprefix("#/$defs/") not in root.get("$defs", {}):
            yield f"Invalid schema for function: reference to {reference}, which was not found."
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _schema(child, root)


def _messages(messages):
    unanswered = set()
    for message in messages:
        role, calls = message.get("role"), message.get("tool_calls")
        if role not in ("system", "developer", "user", "assistant", "tool"):
            yield f"Invalid role: {role}."
        if not isinstance(message.get("content"), str) and not (calls and message.get("content") is None):
            yield "Invalid value for 'content': expected a string."
        if "name" in message and not NAME.fullmatch(message["name"]):
            yield "Invalid 'name': it does not match the pattern."
        if calls is not None and (role != "assistant" or not calls):
            yield "Invalid 'tool_calls': only an assistant message has them, and never none."
        for call in calls or []:
            function = call.get("function", {})
            if call.get("type") != "function" or not isinstance(function.get("arguments"), str):
                yield "Invalid 'tool_calls': each needs the type 'function' and its arguments as a string."
            if not NAME.fullmatch(function.get("name", "")):
                yield "Invalid 'tool_calls': a function's name does not match the pattern."
        if role == "tool":
            if message.get("tool_call_id") not in unanswered:
                yield "A message with role 'tool' must answer a preceding message with 'tool_calls'."
            unanswered.discard(message.get("tool_call_id"))
        elif unanswered:
            break
        else:
            unanswered = {call.get("id") for call in calls or []}
    if unanswered:
        yield "An assistant message with 'tool_calls' must be followed by a tool message for each 'tool_call_id'."


def _reasoning_model(body):
    if "max_tokens" in body:
        yield "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."
    if body.get("temperature", 1) != 1:
        yield "Unsupported value: 'temperature' can only be the default (1) with this model."
    if "stop" in body:
        yield "Unsupported parameter: 'stop' is not supported with this model."


def _deepseek(body):
    """Thinking mode, which is the default."""
    if body.get("response_format", {}).get("type") == "json_schema":
        yield "This response_format type is unavailable now."
    if body.get("tool_choice", "auto") not in ("auto", "none"):
        yield "Thinking mode does not support this tool_choice"
    turns = [message for message in body.get("messages", []) if message.get("role") == "assistant"]
    if body.get("tools") and any("reasoning_content" not in message for message in turns):
        yield "The reasoning_content in the thinking mode must be passed back to the API."

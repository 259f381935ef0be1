"""Turns SmolLM2's published weights into the GGUF file that llama.cpp runs, with numpy alone."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

# Q4_0 is the one 4-bit type that the gguf package can write. The embeddings double as the output layer, which
# suffers most from rounding.
LAYER_TYPE = gguf.GGMLQuantizationType.Q4_0
EMBEDDING_TYPE = gguf.GGMLQuantizationType.Q8_0
ROWS_AT_A_TIME = 64  # few enough to stay in the processor's cache


def convert(sources: dict[str, Path], target: Path, track: Callable[[list[str]], Iterable[str]] = iter) -> None:
    """`sources` has the publisher's files by name. `track` wraps the loop over tensors, to show progress."""
    config = _read_json(sources["config.json"])
    writer = gguf.GGUFWriter(target, "llama")
    _add_architecture(writer, config)
    _add_tokenizer(writer, config, _read_json(sources["tokenizer.json"]))
    writer.add_chat_template(_read_json(sources["tokenizer_config.json"])["chat_template"])

    tensors = _read_tensors(sources["model.safetensors"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name in track(list(tensors)):
        tensor, layer = tensors[name], name.split(".")[-2]
        gguf_name = f"{names[name.removesuffix('.weight')]}.weight"
        if tensor.ndim == 1:
            writer.add_tensor(gguf_name, _widened(tensor))
            continue
        if layer in heads:
            tensor = _interleaved(tensor, heads[layer])
        kind = EMBEDDING_TYPE if layer == "embed_tokens" else LAYER_TYPE
        parts = (tensor[row : row + ROWS_AT_A_TIME] for row in range(0, len(tensor), ROWS_AT_A_TIME))
        blocks = np.concatenate([gguf.quantize(_widened(part), kind) for part in parts])
        writer.add_tensor(gguf_name, blocks, raw_dtype=kind)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _read_tensors(path: Path) -> dict[str, NDArray[np.uint16]]:
    """Each tensor's raw bfloat16 bits, mapped from the file. The safetensors package cannot give those to numpy."""
    with path.open("rb") as file:
        index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data = np.asarray(np.memmap(path, np.uint8, "r", offset=file.tell()))
    index.pop("__metadata__", None)
    return {name: data[slice(*at["data_offsets"])].view(np.uint16).reshape(at["shape"]) for name, at in index.items()}


def _widened(bfloat16: NDArray[np.uint16]) -> NDArray[np.float32]:
    """A bfloat16 is the upper half of a float32."""
    return (bfloat16.astype(np.uint32) << 16).view(np.float32)


def _interleaved(tensor: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """llama.cpp rotates neighbouring rows of a head, where the publisher pairs its two halves."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)

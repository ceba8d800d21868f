"""Writes reference-vectors.json: sentence-transformers' vectors of made-up sentences, in thousandths."""

import json
from pathlib import Path

from sentence_transformers import SentenceTransformer

TEXTS = [
    "My card never came.",
    "still waiting for the delivery",
    "WHY was I charged €4.50 twice at the café?!",
    "ok",
    "Der Zug hatte über eine Stunde Verspätung.",
    "今天会下雨吗？ 🙂",
    # Some 200 tokens: the tokenizer's own file would stop at 128.
    "The kitchen was cold and the soup came late, though the waiter was kind about it. " * 7
    + "Then the parcel service lost my bicycle, and nobody would refund the shipping fee. " * 4,
]

model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
vectors = {text: " ".join(str(round(1000 * part)) for part in model.encode(text).tolist()) for text in TEXTS}
Path(__file__).with_suffix(".json").write_text(json.dumps(vectors, ensure_ascii=False, indent=2) + "\n")

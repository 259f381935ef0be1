"""What comes back from a container. It is untrusted, so it is only ever parsed as JSON of this one shape."""

from typing import Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, FiniteFloat, NonNegativeInt, model_validator

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    error: str | None = None
    columns: list[str] = []
    labels: NonNegativeInt = 0  # this many leading columns came from the table's index
    rows: list[list[str | bool | int | FiniteFloat | None]] = []
    chart: Base64Bytes | None = None

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError("rows and columns differ in length")
        if len(set(self.columns)) < len(self.columns):
            raise ValueError("two columns have the same name")
        if self.chart is not None and not self.chart.startswith(PNG_SIGNATURE):
            raise ValueError("the chart is not a PNG")
        return self

"""The manual's set-up, in Neovim itself."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from editor import REPOSITORY
from games import BOARD, RULES
from wire import BINARY, PATIENCE_SECONDS

SESSION = """
local function wait(test) assert(vim.wait(60000, test), "the server is silent") end
vim.cmd.edit("a.board")
local board = vim.api.nvim_get_current_buf()
wait(function() return #vim.lsp.get_clients({ bufnr = board }) == 1 end)

vim.cmd.edit("pré.yaml")
wait(function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
vim.fn.search("wool: 3")
vim.lsp.buf.rename("laine")
wait(function() return vim.bo[board].modified end)

vim.cmd("%s/slope/pente/")
local problem
wait(function()
  problem = vim.diagnostic.get(board)[1]
  return problem and problem.message:find("slope")
end)
local line = vim.api.nvim_buf_get_lines(board, problem.lnum, problem.lnum + 1, true)[1]
io.stdout:write(vim.json.encode({ line, line:sub(problem.col + 1, problem.end_col) }))
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
def test_it_renames_and_checks_across_buffers(tmp_path: Path, line_end: str) -> None:
    manual = (REPOSITORY / "docs/editors.md").read_text("utf-8")
    [set_up] = re.findall(r"```lua\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "session.lua").write_text(set_up + SESSION, "utf-8")
    (tmp_path / ".git").mkdir()
    for name, text in [("pré.yaml", RULES), ("a.board", BOARD.replace("B", "🐑"))]:
        (tmp_path / name).write_text(text, "utf-8", newline=line_end)
    search_path = os.pathsep.join([str(Path(BINARY).parent), os.environ["PATH"]])
    run = subprocess.run(
        ["nvim", "--headless", "--clean", "-n", "-l", "session.lua"],
        cwd=tmp_path,
        env={"PATH": search_path, "HOME": str(tmp_path), "LANG": "C.UTF-8"},
        stdout=subprocess.PIPE,
        timeout=PATIENCE_SECONDS,
        check=True,
    )
    assert json.loads(run.stdout) == ["  🐑 = slope east + bélier, laine = 1", "slope"]

-- Sets Neovim up with the snippet in docs/editors.md, and works on the examples. See .ci/editors.
local PATIENCE = 120000

local function await(what, condition)
  assert(vim.wait(PATIENCE, condition, 50), "timed out waiting for " .. what)
end

local function expect(expected, found)
  assert(vim.deep_equal(expected, found), vim.inspect({ expected = expected, found = found }))
end

--- Opens a file, and gives the code, line and column of each of its diagnostics.
local function open(file)
  vim.cmd.edit({ file, bang = true })
  await("diagnostics in " .. file, function()
    return #vim.diagnostic.get(0) > 0
  end)
  return vim.tbl_map(function(diagnostic)
    return { diagnostic.code, diagnostic.lnum + 1, diagnostic.col + 1 }
  end, vim.diagnostic.get(0))
end

--- The text of the window that K opens.
local function hover(line, column)
  vim.fn.cursor(line, column)
  vim.cmd.normal("K")
  await("a hover", function()
    return vim.b.lsp_floating_preview ~= nil
  end)
  local buffer = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

local manual = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
local snippet = assert(manual:match("```lua\n(.-)```"), "docs/editors.md has no Lua snippet")
assert(loadstring(snippet))()

expect({ { "statepoint.constant-tag", 15, 49 } }, open("examples/statepoint.mir"))
local operands = hover(15, 12)
assert(operands:find("2 +0 +patch bytes"), operands)
await("inlay hints", function()
  return #vim.lsp.inlay_hint.get({ bufnr = 0 }) > 0
end)

-- Left to itself, Neovim takes some .ll files for Lex or LifeLines.
local bare = vim.fn.tempname() .. ".ll"
vim.fn.writefile(vim.list_slice(vim.fn.readfile("examples/gep.ll"), 2), bare)
expect({ { "gep.struct-index", 5, 51 } }, open(bare))

vim.fn.cursor(5, 51)
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.kind == "quickfix" and not vim.startswith(action.title, "Preview:")
  end,
})
await("the fix", function()
  return #vim.diagnostic.get(0) == 0
end)
expect("  %field = getelementptr %node, ptr %node, i32 0, i32 1", vim.fn.getline(4))

print("Neovim: diagnostics, hover, inlay hints and a fix work\n")

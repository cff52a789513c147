-- Edits a definition in a real Neovim, set up by the manual's own lines. Run it in an empty folder:
-- nvim --clean --headless -l neovim.lua CHECKOUT
local function expect(what, found, wanted)
  assert(vim.deep_equal(found, wanted), what .. ': ' .. vim.inspect(found))
end

local function wait_for(what, is_done)
  assert(vim.wait(60000, is_done, 10), 'waited in vain for ' .. what)
end

local function line(number)
  return vim.fn.getline(number)
end

local function move_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. text, 'c') > 0, 'there is no ' .. text)
end

local function messages(buffer)
  return vim.tbl_map(function(diagnostic)
    return vim.split(diagnostic.message, '\n')[1]
  end, vim.diagnostic.get(buffer))
end

local manual = table.concat(vim.fn.readfile(arg[1] .. '/docs/editing.md'), '\n')
vim.cmd('filetype on')
assert(loadstring(manual:match('```lua\n(.-)```')))()

vim.fn.writefile({ 'include "tiles"', '; Soft underfoot.', 'moss { glyph "m" }' }, 'plants.struct')
vim.fn.writefile({
  'include "plants"',
  'map {',
  '  size_x 5  size_y 1',
  '  data { icon "🗝" }  relations { moss { flags FILL }  gld { x 0  on moss } }',
  '}',
}, 'yard.struct')
vim.cmd.edit('yard.struct')
local yard = vim.api.nvim_get_current_buf()

wait_for('diagnostics', function() return #messages(yard) > 0 end)
expect('diagnostics', messages(yard), { "unknown structure 'gld'" })
local slip = vim.diagnostic.get(yard)[1]
expect('their range', line(slip.lnum + 1):sub(slip.col + 1, slip.end_col), 'gld')

move_to('gld')
vim.lsp.buf.code_action({ apply = true })
wait_for('a quick fix', function() return line(4):find(' gold {') and #messages(yard) == 0 end)

move_to('moss } }')
local at_cursor = vim.lsp.util.make_position_params(0, 'utf-16')
local client = vim.lsp.get_clients({ bufnr = yard })[1]
local items = client:request_sync('textDocument/completion', at_cursor, 60000, yard).result
local labels = vim.tbl_map(function(item) return item.label end, items)
expect('completion', { labels[1], vim.list_contains(labels, 'passage'), vim.list_contains(labels, 'map') },
  { 'moss', true, false })

vim.lsp.buf.hover()
wait_for('hover', function() return vim.b[yard].lsp_floating_preview ~= nil end)
local popup = vim.b[yard].lsp_floating_preview
local help = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, true), '\n')
assert(help:find('moss { glyph "m"  kind floor }', 1, true) and help:find('Soft underfoot'), help)
vim.api.nvim_win_close(popup, true)

vim.lsp.buf.definition()
wait_for('a definition', function() return vim.api.nvim_get_current_buf() ~= yard end)
expect('the definition', { vim.fn.expand('%:t'), vim.fn.line('.') }, { 'plants.struct', 3 })

vim.lsp.buf.rename('fern')
wait_for('a rename', function() return line(3) == 'fern { glyph "m" }' end)
vim.cmd.wall()
expect('the renamed line', vim.fn.readfile('yard.struct')[4],
  '  data { icon "🗝" }  relations { fern { flags FILL }  gold { x 0  on fern } }')
expect('the map', vim.fn.system({ 'mapgen', 'yard.struct', '--seed', '1' }), '*mmmm\n')

vim.api.nvim_buf_set_lines(0, 2, 3, true, {})
wait_for('an unsaved include', function() return messages(yard)[1] == "unknown structure 'fern'" end)

vim.cmd.buffer(yard)
move_to('gold')
vim.lsp.buf.definition()
wait_for('a bundled definition', function() return vim.fn.expand('%:t') == 'tiles.struct' end)
expect('the bundled line', line('.'):match('^%a+'), 'gold')

client:stop()
wait_for('the server to end', function() return vim.lsp.get_client_by_id(client.id) == nil end)

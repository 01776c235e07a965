-- Runs before Quarto's own filters.

local function escaped(text)
  return (text:gsub("&", "&amp;"):gsub("<", "&lt;"):gsub('"', "&quot;"))
end

-- Quarto would leave a traceback looking like any other output.
-- The checker turns this into a finding, at the line that the traceback points to.
local function fault(div, what)
  local output = ""
  div:walk({ CodeBlock = function(block) output = output .. block.text end,
    RawBlock = function(block) output = output .. block.text end })
  output = output:gsub("\27%[[%d;]*m", "")
  local near = output:match("%-> +%d+ +([^\n]+)") or ""
  local cause = output:match("^%s*([^\n]*)")
  return pandoc.RawBlock("html", ('<div class="fault" data-near="%s">this cell %s %s</div>'):format(escaped(near), what, escaped(cause)))
end

function Div(div)
  if div.classes:includes("cell-output-error") then return fault(div, "raised") end
  if div.classes:includes("cell-output-stderr") then return fault(div, "warned:") end
end

local REFERENCES = pandoc.json.decode(os.getenv("BAYES_NOTES_REFERENCES"))

-- The chapter that a reference points to may not be in this run, so linking.py words it later.
function Cite(cite)
  local links = pandoc.Inlines({})
  for i, citation in ipairs(cite.citations) do
    if not REFERENCES[citation.id:match("^(%l+)%-")] then return nil end
    local blank = citation.mode == "SuppressAuthor" and "NUMBER" or "REFERENCE"
    if i > 1 then links:extend({ pandoc.Str(","), pandoc.Space() }) end
    if #citation.prefix > 0 then links:extend(citation.prefix .. { pandoc.Space() }) end
    links:insert(pandoc.Span(pandoc.Link(blank, "#" .. citation.id), { class = "label" }))
    links:extend(citation.suffix)
  end
  return links
end

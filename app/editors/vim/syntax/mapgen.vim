" Vim syntax for mapgen's .struct files.
if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax iskeyword @,48-57,_,192-255

" The words, which tests/editors writes from the language's tables.
syntax keyword mapgenTop include param edition
syntax keyword mapgenKey x y size_x size_y id_1 id_2 glyph color data relations stamp legend one_of
syntax keyword mapgenKey attempts moves wrap allow count chance gap sides in on near farthest cull
syntax keyword mapgenKey from to path route connect loops columns rows depth min_x min_y algorithm
syntax keyword mapgenKey braid fill steps rule walkers tunnels passages loot
syntax keyword mapgenWord void none both disconnected all top right bottom left dead_ends elbow
syntax keyword mapgenWord shortest winding regions backtracker prim kruskal wilson eller
syntax keyword mapgenKind contained floor door wall obstacle
syntax keyword mapgenLayout contained grid bsp maze cave walk pacman rogue36
syntax keyword mapgenFlag contained CREATE FIND RELATIVE WORLD FILL BORDER EXTEND CIRCLE REPLACE
syntax keyword mapgenFlag contained UNIQUE OPTIONAL OVERLAP ROTATE MIRROR NEAREST
syntax keyword mapgenMeasure contained connected regions width height walkable attempts count cells
syntax keyword mapgenMeasure contained reachable distance dead_ends loops diagonal_gaps dead_doors
syntax region mapgenCheck matchgroup=mapgenKey start=/\<\%(ensure\|expect\|when\)\>/
      \ end=/\ze[;}]/ end=/$/
      \ contains=mapgenMeasure,mapgenOperator,mapgenNumber,mapgenParam,mapgenString
" End of the words.
syntax keyword mapgenOperator and or not step
" A word that a block follows is a structure's name, though it be `door`.
syntax match mapgenName /\<\h\k*\ze\s*{/
syntax match mapgenKey /\<door\ze\s\+[[:alpha:]_$]/ nextgroup=mapgenPlain skipwhite
syntax match mapgenPlain /\<door\>/ contained
syntax keyword mapgenKey kind nextgroup=mapgenKind skipwhite

syntax keyword mapgenKey layout nextgroup=mapgenLayout skipwhite

syntax keyword mapgenKey flags flag from_flags from_flag to_flags to_flag
      \ nextgroup=mapgenFlags skipwhite
syntax match mapgenFlags /\h\k*\%(\s*[|,]\s*\h\k*\)*/ contained contains=mapgenFlag


syntax match mapgenNumber /\<\d\+\%(\.\d\+\)\=%\=/
syntax match mapgenParam /\$\k\+/
syntax region mapgenString start=/"/ end=/"/ end=/$/ contains=mapgenEscape
syntax match mapgenEscape /\\["\\nt]/ contained
syntax match mapgenComment /;.*/ contains=@Spell

highlight default link mapgenTop PreProc
highlight default link mapgenKey Keyword
highlight default link mapgenWord Constant
highlight default link mapgenKind Constant
highlight default link mapgenOperator Operator
highlight default link mapgenName Type
highlight default link mapgenLayout Function
highlight default link mapgenFlag Constant
highlight default link mapgenMeasure Function
highlight default link mapgenNumber Number
highlight default link mapgenParam Identifier
highlight default link mapgenString String
highlight default link mapgenEscape SpecialChar
highlight default link mapgenComment Comment

let b:current_syntax = 'mapgen'

" Vim syntax for mapgen's .struct files.
if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax iskeyword @,48-57,_,192-255

" The words, which tests/editors writes from the language's tables.
syntax keyword mapgenTop include param field edition
syntax keyword mapgenKey x y size_x size_y id_1 id_2 glyph color needs takes worth way leads_to
syntax keyword mapgenKey down_to up_to physics grants data relations stamp legend rewrite one_of
syntax keyword mapgenKey like ground symmetry attempts moves wrap levels allow quest gravity count
syntax keyword mapgenKey chance gap sides in on near farthest guards before apart against below as
syntax keyword mapgenKey cull from to path route door_width downhill over connect loops through
syntax keyword mapgenKey scale octaves island ridges jump leap body fall spare one all first repeat
syntax keyword mapgenKey rule times nodes link ends gate length detour seal columns rows depth min_x
syntax keyword mapgenKey min_y algorithm braid fill steps walkers tunnels passages loot sample
syntax keyword mapgenKey window keep piece heading
syntax keyword mapgenWord void north east south west ladder platform soft_platform water deadly none
syntax keyword mapgenWord both turn disconnected stuck unexplored no_quest shortcuts top right
syntax keyword mapgenWord bottom left dead_ends elbow shortest winding tidy natural direct regions
syntax keyword mapgenWord any backtracker prim kruskal wilson eller
syntax keyword mapgenKind contained floor door wall obstacle
syntax keyword mapgenLayout contained grid bsp maze cave walk pacman rogue36 wfc jigsaw graph
syntax keyword mapgenFlag contained CREATE FIND RELATIVE WORLD FILL BORDER EXTEND CIRCLE REPLACE
syntax keyword mapgenFlag contained UNIQUE OPTIONAL OVERLAP ROTATE MIRROR NEAREST THING SWITCH DEAL
syntax keyword mapgenFlag contained SEALED
syntax keyword mapgenMeasure contained connected regions width height walkable attempts count cells
syntax keyword mapgenMeasure contained reachable distance dead_ends loops diagonal_gaps dead_doors
syntax keyword mapgenMeasure contained occurs winnable never_stuck might_win obtainable explorable
syntax keyword mapgenMeasure contained needed graph_kept min max abs mod steps away around x y edge
syntax keyword mapgenMeasure contained roll standing reached
syntax region mapgenCheck matchgroup=mapgenKey start=/\<\%(ensure\|expect\|when\|where\|highest\|lowest\|cost\)\>/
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

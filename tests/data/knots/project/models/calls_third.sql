select {{ third() }} as id

select {{ shared() }} as id

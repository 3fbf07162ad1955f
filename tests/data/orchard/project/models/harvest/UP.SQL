select * from {{ ref('crates', v=1) }}

select id from {{ ref('apples') }}
